# Publishing the release v1.2.3 moves the tag v1, which callers' workflows use, to its commit.
name: Release

on:
  release:
    types: [released]

permissions: {}

concurrency: release

jobs:
  check:
    name: Check the bundle and the version
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - name: The tag is the package's version
        env:
          TAG: ${{ github.event.release.tag_name }}
        run: |
          version="v$(node -p 'require("./package.json").version')"
          [ "$TAG" = "$version" ] || { echo "The tag is $TAG, but package.json has $version."; exit 1; }
      - name: dist/ is built from this commit
        run: |
          npm run bundle
          [ -z "$(git status --porcelain dist)" ] || { echo 'dist/ is stale: run "npm run bundle".'; exit 1; }

  tag:
    name: Move the major tag
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write # the tag
    steps:
      - name: Point it at this release, unless a later one exists
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
        run: |
          major="${TAG%%.*}"
          latest="$(gh release list --exclude-drafts --exclude-pre-releases --limit 1000 \
            --json tagName --jq '.[].tagName' | grep "^$major\." | sort -V | tail -n 1)"
          [ "$TAG" = "$latest" ] || { echo "$major stays at $latest."; exit 0; }
          if gh api "repos/$GH_REPO/git/ref/tags/$major" --silent; then
            gh api --method PATCH "repos/$GH_REPO/git/refs/tags/$major" -f sha="$GITHUB_SHA" -F force=true
          else
            gh api "repos/$GH_REPO/git/refs" -f ref="refs/tags/$major" -f sha="$GITHUB_SHA"
          fi
