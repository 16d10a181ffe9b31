/** Few runs read YAML, so its parser loads on demand. */
export declare function readYaml(path: string): Promise<unknown>;
