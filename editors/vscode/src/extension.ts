import { commands, window, workspace, type ExtensionContext } from "vscode";
import { DidChangeConfigurationNotification, ExecuteCommandRequest, LanguageClient } from "vscode-languageclient/node";

// By name and not by language, which is whatever the user's other Fortran extensions call it.
const SOURCES = "**/*.{cuf,CUF,[fF],[fF][0-9][0-9],for,FOR,ftn,FTN,fpp,FPP,inc,fh}";

let client: LanguageClient | undefined;

export async function activate(context: ExtensionContext): Promise<void> {
  context.subscriptions.push(
    commands.registerCommand("cufscope.showHere", showHere),
    commands.registerCommand("cufscope.restart", restart),
    workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("cufscope.path")) {
        await restart();
      } else if (change.affectsConfiguration("cufscope.options")) {
        await client?.sendNotification(DidChangeConfigurationNotification.type, { settings: settings() });
      }
    }),
  );
  await restart();
}

export async function deactivate(): Promise<void> {
  const stopping = client;
  client = undefined;
  await stopping?.dispose();
}

async function restart(): Promise<void> {
  await deactivate();
  const command = workspace.getConfiguration("cufscope").get("path", "cufscope");
  const starting = new LanguageClient(
    "cufscope",
    { command, args: ["lsp"] },
    { documentSelector: [{ scheme: "file", pattern: SOURCES }], initializationOptions: settings },
  );
  try {
    await starting.start();
    client = starting;
  } catch {
    void offerSetting(`cufscope did not start. Install it, or name its launcher in the setting cufscope.path (now "${command}").`);
  }
}

async function offerSetting(message: string): Promise<void> {
  if (await window.showErrorMessage(message, "Open the setting")) {
    await commands.executeCommand("workbench.action.openSettings", "cufscope.path");
  }
}

function settings(): { options: string } {
  return { options: workspace.getConfiguration("cufscope").get("options", "") };
}

async function showHere(): Promise<void> {
  const editor = window.activeTextEditor;
  if (editor && client) {
    const { line, character } = editor.selection.active;
    await client.sendRequest(ExecuteCommandRequest.type, {
      command: "cufscope.show",
      arguments: [editor.document.uri.toString(), line, character],
    });
  }
}
