// Builds web/static/js and web/static/fonts. The output depends only on src and package-lock.json.
import { copyFile, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { build } from "esbuild";

const scripts = "../static/js";
const fonts = ["fraunces", "inter", "jetbrains-mono"];

await rm(scripts, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ["src/site.ts", "src/workbench.ts", "src/stepper.ts", "src/math.css"],
  outdir: scripts,
  chunkNames: "[name]-[hash]",
  loader: { ".woff2": "file" },
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  target: "es2022",
  metafile: true,
  banner: { js: "/*! Third-party notices are in licenses.txt. */" },
});

for (const font of fonts) {
  const source = `node_modules/@fontsource-variable/${font}/files/${font}-latin-wght-normal.woff2`;
  await copyFile(source, `../static/fonts/${font}.woff2`);
}

// The math font is among these, as a stylesheet names it.
const bundled = Object.keys(metafile.inputs).flatMap((path) => path.match(/(?<=node_modules\/)(@[^/]+\/)?[^/]+/)?.[0] ?? []);
const shipped = [...new Set(bundled), ...fonts.map((font) => `@fontsource-variable/${font}`)].sort();
// The editor shows parts of Go's documentation.
const goNotice = `Go's documentation\n==================\n\n${await readFile("../../internal/lang/stdlib/docs/text/LICENSE", "utf8")}`;
await writeFile(`${scripts}/licenses.txt`, [...(await Promise.all(shipped.map(notice))), goNotice].join("\n\n"));

async function notice(name) {
  const file = (await readdir(`node_modules/${name}`)).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} has no licence file`);
  const text = await readFile(`node_modules/${name}/${file}`, "utf8");
  return `${name}\n${"=".repeat(name.length)}\n\n${text.replaceAll("\r\n", "\n").trim()}\n`;
}
