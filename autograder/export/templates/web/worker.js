// Runs the kit on Pyodide, away from the page, so that no program can freeze it.
// It stays at Python 3.12: later ones overflow the browser's stack as they free a long chain.
import { loadPyodide } from "pyodide";

// The streaming form refuses a host that does not know the media type of .wasm files.
WebAssembly.instantiateStreaming = async (response, imports) =>
  WebAssembly.instantiate(await (await response).arrayBuffer(), imports);

async function start() {
  const kit = fetch("kit.zip", { cache: "no-cache" });
  const pyodide = await loadPyodide({
    indexURL: new URL("pyodide/", location).href,
    env: { PYTHONHASHSEED: "0", PYTHONPATH: "/kit:/kit/packages" },
  });
  pyodide.unpackArchive(await (await kit).arrayBuffer(), "zip", { extractDir: "/kit" });
  pyodide.pyimport("importlib").invalidate_caches();
  return pyodide.pyimport("autograder.export.browser").Page("/kit");
}

const page = start();

self.onmessage = async ({ data }) => {
  try {
    postMessage(JSON.parse((await page).answer(JSON.stringify(data))));
  } catch (error) {
    console.error(error);
    const advice = error instanceof RangeError ? ". Look for a function that calls itself." : "";
    postMessage({ crash: `${String(error).trim().split("\n").at(-1)}${advice}` });
  }
};
