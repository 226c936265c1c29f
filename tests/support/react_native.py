"""An app's folder as React Native's tools see it."""

import json
import shutil

from support.toolchains import run
from support.tools import TOOLS, program

INSTALL = "run .ci/install-react-native"
METROS = ("metro-old", "metro-new")
BABEL_CONFIG = 'module.exports = { presets: [require.resolve("@react-native/babel-preset")] };'
# As a React Native app's, but for the platform's own modules.
METRO_CONFIG = """
const tools = process.env.NODE_PATH;
module.exports = {
  watchFolders: [__dirname, tools + "/@babel/runtime", tools + "/metro-runtime"],
  maxWorkers: 1,
  cacheStores: [],
  reporter: { update() {} },
  resolver: {
    nodeModulesPaths: [tools],
    resolverMainFields: ["react-native", "browser", "main"],
    unstable_conditionNames: ["react-native"],
    useWatchman: false,
  },
  transformer: { babelTransformerPath: require.resolve("@react-native/metro-babel-transformer") },
};
"""
BUILD = """
const Metro = require("metro");
Metro.loadConfig({ config: "metro.config.js" }).then(async (config) => {
  for (const entry of JSON.parse(process.argv[2])) {
    const out = entry.replace(".js", ".bundle.js");
    await Metro.runBuild(config, { entry, out, platform: "android", dev: false, minify: false });
  }
});
"""


def with_tools(app, metro, command):
    program("hermes", INSTALL)
    return run(["env", f"NODE_PATH={(TOOLS / metro / 'node_modules').resolve()}", *command], app)


def prepare(app, installed):
    """`installed` is a folder in which npm has installed the package."""
    shutil.copytree(installed / "node_modules", app / "node_modules", dirs_exist_ok=True)
    (app / "package.json").write_text('{"name": "app", "private": true}')
    (app / "babel.config.js").write_text(BABEL_CONFIG)
    (app / "metro.config.js").write_text(METRO_CONFIG)
    (app / "build.js").write_text(BUILD)


def bundle(app, metro, **sources):
    """Writes NAME.hbc, Hermes's bytecode, for each source."""
    for name, source in sources.items():
        (app / f"{name}.js").write_text(source, "utf-8")
    with_tools(app, metro, ["node", "build.js", json.dumps([f"{name}.js" for name in sources])])
    for name in sources:
        run(f"hermesc -O -w -emit-binary -out {name}.hbc {name}.bundle.js", app)
