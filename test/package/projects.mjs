/** Installs the package outside the checkout, in the two ways that a user can. */
import { exec } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../scripts/commands.mjs';

export const readJson = (...parts) => JSON.parse(readFileSync(path.join(...parts), 'utf8'));
export const PACKAGE = readJson(ROOT, 'package.json');
export const TAGS = readJson(ROOT, 'custom-elements.json')
  .modules.flatMap(({ declarations }) => declarations)
  .filter(({ superclass }) => superclass?.name === 'ArcadeElement')
  .map(({ tagName }) => tagName);

const EXAMPLES = path.join(ROOT, 'demo/examples');
const CHECKERS = {
  typescript: PACKAGE.devDependencies.typescript,
  'svelte-check': '4.8.2',
  'vue-tsc': '3.4.4',
};
const INSTALL = 'npm install --prefer-offline --no-audit --no-fund';
const GENERATED = /^(node_modules|dist|(storybook|demo)-static|\.git|\.cache|\.wireit)$/;

/** Without what `npm run` and git hooks add, which would point other projects at this one. */
const USER_ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|GIT_(DIR|INDEX|WORK))/.test(name),
  ),
);

/** Runs a command to its end, and gives whether it succeeded and what it printed. */
export function attempt(command, cwd, env = {}) {
  return new Promise((resolve) => {
    exec(command, { cwd, env: { ...USER_ENV, ...env } }, (error, stdout, stderr) =>
      resolve({ succeeded: !error, output: stdout + stderr }),
    );
  });
}

export async function run(command, cwd, env) {
  const { succeeded, output } = await attempt(command, cwd, env);
  if (!succeeded) throw new Error(`"${command}" failed:\n${output}`);
  return output;
}

export function writeFiles(folder, files) {
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    const text = typeof content === 'string' ? content : JSON.stringify(content);
    writeFileSync(path.join(folder, name), text);
  }
  return folder;
}

function copySources(from, to) {
  const filter = (file) => file === from || !GENERATED.test(path.basename(file));
  cpSync(from, to, { recursive: true, filter });
}

export async function pack(scratch, folder = ROOT) {
  const { name, version } = readJson(folder, 'package.json');
  await run(`npm pack --ignore-scripts --pack-destination "${scratch}"`, folder);
  return path.join(scratch, `${name}-${version}.tgz`);
}

/** A project with the library, the server of one workspace, and nothing else. */
export async function installServer(scratch, tarball, workspace) {
  const project = writeFiles(path.join(scratch, workspace), { 'package.json': {} });
  await run(
    `${INSTALL} "${tarball}" "${await pack(scratch, path.join(ROOT, workspace))}"`,
    project,
  );
  return project;
}

/** One project that holds every example as a folder, and all their dependencies. */
export async function installTarball(scratch, tarball) {
  const project = path.join(scratch, 'from-tarball');
  copySources(EXAMPLES, project);
  const dependencies = { ...CHECKERS };
  for (const example of readdirSync(project)) {
    const needs = readJson(project, example, 'package.json');
    Object.assign(dependencies, needs.dependencies, needs.devDependencies);
  }
  dependencies[PACKAGE.name] = `file:${tarball}`;
  writeFiles(project, { 'package.json': { type: 'module', dependencies } });
  await run(`${INSTALL} --ignore-scripts`, project);
  return project;
}

/** From a repository of the sources as they stand, committed or not, so npm has to build them. */
export async function installFromGit(scratch) {
  const repository = path.join(scratch, 'repository');
  copySources(ROOT, repository);
  const git = 'git -c user.name=test -c user.email=test@example.invalid';
  await run(`git init -q && git add . && ${git} commit -q -m Snapshot`, repository);
  const project = writeFiles(path.join(scratch, 'from-git'), { 'package.json': {} });
  copySources(path.join(EXAMPLES, 'html/index.html'), path.join(project, 'index.html'));
  await run(`${INSTALL} "git+${pathToFileURL(repository)}"`, project);
  return project;
}
