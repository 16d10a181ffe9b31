/** Where the page's data comes from: the file itself, or `bench view`, which is asked again and again. */
import { useLayoutEffect, useState } from "preact/hooks";
import { dataAddress, pictureId } from "../data.js";

const POLL_MS = 400;

export const isServed = !document.getElementById(dataAddress());

async function unpack<T>(address: string): Promise<T | null> {
  const text = document.getElementById(address)?.textContent;
  if (!text) return null;
  const packed = new Blob([Uint8Array.from(atob(text), (char) => char.charCodeAt(0))]);
  const stream = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  return (await new Response(stream).json()) as T;
}

/** `data` is undefined until it has come, and null when there is none. It outlasts a `problem`. */
export interface Loaded<T> {
  data?: T | null;
  problem?: string;
}

async function poll<T>(
  address: string,
  stopped: AbortSignal,
  show: (loaded: Loaded<T>) => void,
): Promise<void> {
  let version: string | null = null;
  let data: T | undefined;
  while (!stopped.aborted) {
    try {
      const response = await fetch(address, { cache: "no-cache" });
      const latest = response.headers.get("ETag");
      if (!response.ok) show({ data, problem: await response.text() });
      else if (latest !== version) show({ data: (data = (await response.json()) as T) });
      version = latest;
    } catch {
      version = null;
      show({
        data,
        problem: '"bench view" has stopped, so this page is no longer kept up to date.',
      });
    }
    await new Promise((resume) => setTimeout(resume, version ? POLL_MS : 5 * POLL_MS));
  }
}

export function useData<T>(address: string): Loaded<T> {
  const [state, setState] = useState<Loaded<T> & { address?: string }>({});
  useLayoutEffect(() => {
    const stop = new AbortController();
    const show = (loaded: Loaded<T>): void => {
      if (!stop.signal.aborted) setState({ ...loaded, address });
    };
    if (isServed) void poll(address, stop.signal, show);
    else {
      unpack<T>(address).then(
        (data) => show({ data }),
        () =>
          show({ problem: 'This file is damaged. "bench report --format html" writes it again.' }),
      );
    }
    return () => stop.abort();
  }, [address]);
  return state.address === address ? state : {};
}

/** From the file itself if it carries the picture, else from beside it. */
export function pictureSource(url: string): string {
  const carried = document.getElementById(pictureId(url))?.textContent;
  return carried ? `data:image/jpeg;base64,${carried}` : url;
}
