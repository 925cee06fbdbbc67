const HIDDEN = ['private', 'protected'];
/** Lit's plumbing, which is public only to the language. */
const PLUMBING =
  /^(\w+Callback|properties|styles|shadowRootOptions|observedAttributes|(add|remove)EventListener)$/;

const isPublic = ({ name, privacy }) =>
  !name.startsWith('#') && !HIDDEN.includes(privacy) && !PLUMBING.test(name);

function keepPublic(element) {
  element.members = (element.members ?? []).filter(isPublic);
  const names = element.members.map(({ name }) => name);
  element.attributes &&= element.attributes.filter(
    ({ fieldName }) => !fieldName || names.includes(fieldName),
  );
}

/** Rewrites every `path` and `module` from the source file to the published one. */
function pointAtDist(node) {
  for (const [key, value] of Object.entries(node)) {
    if (value && typeof value === 'object') pointAtDist(value);
    else if (typeof value === 'string' && (key === 'path' || key === 'module')) {
      node[key] = value.replace(/^(?:\/?src|\.)\/(.*)\.[jt]s$/, 'dist/$1.js');
    }
  }
}

/** The settings are declared in an interface, which the analyzer does not read. */
function settingProperties() {
  const fields = [];
  return {
    name: 'setting-properties',
    analyzePhase({ ts, node }) {
      if (!ts.isInterfaceDeclaration(node) || node.name.text !== 'SettingProperties') return;
      for (const { name, type, jsDoc } of node.members.filter(ts.isGetAccessor)) {
        const fallback = jsDoc[0].tags?.find(({ tagName }) => tagName.text === 'default')?.comment;
        const attribute = name.text.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
        fields.push({
          kind: 'field',
          name: name.text,
          description: jsDoc[0].comment,
          type: { text: type.getText() },
          ...(fallback && { default: fallback, attribute }),
        });
      }
    },
    packageLinkPhase({ customElementsManifest: { modules } }) {
      for (const element of modules.flatMap(({ declarations }) => declarations)) {
        if (element.superclass?.name !== 'ArcadeElement' && element.name !== 'ArcadeElement')
          continue;
        element.members.push(...fields);
        element.attributes = fields
          .filter(({ attribute }) => attribute)
          .map(({ name, attribute, description, type, default: fallback }) => ({
            name: attribute,
            description,
            type,
            default: fallback,
            fieldName: name,
          }));
      }
    },
  };
}

/** Leaves what a user of the elements can reach. The analyzer itself drops what is `@internal`. */
const publicFace = {
  name: 'public-face',
  packageLinkPhase({ customElementsManifest: manifest }) {
    for (const module of manifest.modules) {
      const isEntry = /^src\/[^/]+$/.test(module.path);
      module.declarations = module.declarations.filter(({ customElement }) => customElement);
      module.declarations.forEach(keepPublic);
      const kept = module.declarations.map(({ name }) => name);
      module.exports = module.exports.filter(({ name }) => isEntry || kept.includes(name));
    }
    manifest.modules = manifest.modules
      .filter(({ declarations, exports }) => declarations.length || exports.length)
      .sort((a, b) => (a.path < b.path ? -1 : 1));
    pointAtDist(manifest);
  },
};

export default {
  globs: ['src/*.ts', 'src/shell/**/*.ts', 'src/games/*/element.ts', 'src/*/element.ts'],
  exclude: ['src/wrapper.ts'],
  litelement: true,
  packagejson: false,
  plugins: [settingProperties(), publicFace],
};
