// @ts-check
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

/** @param {vscode.ExtensionContext} context */
exports.activate = async (context) => {
  const settings = vscode.workspace.getConfiguration("plinth");
  const environment = settings.get("environment", "");
  const client = new LanguageClient(
    "plinth",
    "Plinth",
    { command: settings.get("command", "plinth"), args: environment ? ["lsp", `--env=${environment}`] : ["lsp"] },
    { documentSelector: ["yaml", "json"].map((language) => ({ scheme: "file", language })) },
  );
  context.subscriptions.push(client);
  await client.start();
};
