/** What a record's earlier texts have shown of the page, which a later call may type into. */
export class Page {
  hasSensitiveFocus = false;
  /** Code has asked for `document.cookie`, so a pair that stands alone may be a cookie. */
  cookiesWereRead = false;
  private readonly sensitiveRefs = new Set<string>();
  private readonly entered = new Set<string>();

  /** The latest snapshot counts, since each new page gives out the same refs again. */
  show(ref: string, isSensitive: boolean): void {
    if (isSensitive) this.sensitiveRefs.add(ref);
    else this.sensitiveRefs.delete(ref);
  }

  /** Whether a selector or description holds the ref of a sensitive box. */
  isSensitive(field: string): boolean {
    return (field.match(/\w+/g) ?? []).some((word) => this.sensitiveRefs.has(word));
  }

  /** Whether text went into a sensitive box. A yes still holds after `leave`. */
  takesSecret(field: string, text: string): boolean {
    const entry = JSON.stringify([field, text]);
    if (this.isSensitive(field)) this.entered.add(entry);
    return this.entered.has(entry);
  }

  leave(): void {
    this.sensitiveRefs.clear();
  }
}
