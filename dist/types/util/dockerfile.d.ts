/** What a Dockerfile says of the image that it builds. What its base image sets is not known. */
export interface ImageFacts {
    /** The image that it starts from, through any earlier stages. */
    base: string;
    user?: string;
    workdir?: string;
}
/** Undefined when there is no FROM. */
export declare function imageFacts(dockerfile: string): ImageFacts | undefined;
