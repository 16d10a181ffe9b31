/** Entry points of the bundle. Each loads only its own code, which keeps start-up short. */

export async function cli(): Promise<void> {
  await (await import("./cli/main.js")).main();
}

export async function action(): Promise<void> {
  await (await import("./action/main.js")).main();
}

export async function actionPost(): Promise<void> {
  await (await import("./action/main.js")).post();
}
