/** Tells from an image's name that it is not Debian or Ubuntu. A name may also be a task's, so few do. */

const OFFICIAL =
  /^(?:(?:docker\.io|mirror\.gcr\.io|public\.ecr\.aws\/docker)\/)?(?:library\/)?([^/]+)$/;
const OTHER_SYSTEMS = new Set(
  "scratch alpine busybox bash docker fedora centos rockylinux almalinux amazonlinux oraclelinux archlinux photon".split(
    " ",
  ),
);
const OTHER_PUBLISHERS =
  /^(?:docker\.io\/)?(?:alpine|opensuse|redhat|nixos|rockylinux)\/|^(?:gcr\.io\/distroless|cgr\.dev\/chainguard|quay\.io\/(?:centos|fedora)|registry\.(?:access\.redhat\.com|fedoraproject\.org))\//;
/** Such as 22-alpine or alpine3.20. */
const ALPINE_TAG = /^(?:(?:v?\d[\d.]*|latest|stable|lts)-)?alpine[\d.]*$/;

function partsOf(image: string): { repository: string; tag: string } {
  const [, repository = "", tag = ""] = /^(.*?)(?::([^:/@]*))?(?:@.*)?$/.exec(image) ?? [];
  return { repository, tag };
}

export function isOfficial(image: string): boolean {
  return OFFICIAL.test(partsOf(image).repository);
}

export function isOtherSystem(image: string): boolean {
  const { repository, tag } = partsOf(image);
  const official = OFFICIAL.exec(repository)?.[1];
  if (official && OTHER_SYSTEMS.has(official)) return true;
  // An image that was built on this machine has a name as short as an official one.
  const isVariant = official !== undefined && /^\d.*-alpine[\d.]*(-slim)?$/.test(tag);
  return isVariant || ALPINE_TAG.test(tag) || OTHER_PUBLISHERS.test(repository);
}
