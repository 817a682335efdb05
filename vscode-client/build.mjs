// Bundles the extension, with the licence of every library that ends up in the bundle.
import { readdir, readFile, writeFile } from "node:fs/promises";
import { build } from "esbuild";

const { metafile } = await build({
  entryPoints: ["src/extension.ts"],
  outfile: "dist/extension.js",
  bundle: true,
  platform: "node",
  target: "node20",
  external: ["vscode"],
  metafile: true,
});

const folders = Object.keys(metafile.inputs).flatMap(
  (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
);
let licences = "";
for (const folder of new Set(folders)) {
  const { name, version } = JSON.parse(await readFile(`${folder}/package.json`, "utf8"));
  const licence = (await readdir(folder)).find((file) => /^licen[cs]e/i.test(file));
  licences += `== ${name} ${version} ==\n\n${await readFile(`${folder}/${licence}`, "utf8")}\n`;
}
await writeFile("dist/THIRD-PARTY.txt", licences);
