export const id = 3619;
export const ids = [3619];
export const modules = {

/***/ 73619:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Kernel: () => (/* reexport */ Kernel)
});

// UNUSED EXPORTS: APIConnectionError, APIConnectionTimeoutError, APIError, APIPromise, APIUserAbortError, AuditLogDownloadError, AuthenticationError, BadRequestError, BrowserRouteCache, ConflictError, InternalServerError, KernelError, NotFoundError, PagePromise, PermissionDeniedError, RateLimitError, UnprocessableEntityError, appRegistry, default, toFile

;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/internal/tslib.mjs
function __classPrivateFieldSet(receiver, state, value, kind, f) {
    if (kind === "m")
        throw new TypeError("Private method is not writable");
    if (kind === "a" && !f)
        throw new TypeError("Private accessor was defined without a setter");
    if (typeof state === "function" ? receiver !== state || !f : !state.has(receiver))
        throw new TypeError("Cannot write private member to an object whose class did not declare it");
    return kind === "a" ? f.call(receiver, value) : f ? (f.value = value) : state.set(receiver, value), value;
}
function __classPrivateFieldGet(receiver, state, kind, f) {
    if (kind === "a" && !f)
        throw new TypeError("Private accessor was defined without a getter");
    if (typeof state === "function" ? receiver !== state || !f : !state.has(receiver))
        throw new TypeError("Cannot read private member from an object whose class did not declare it");
    return kind === "m" ? f : kind === "a" ? f.call(receiver) : f ? f.value : state.get(receiver);
}


;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/internal/utils/uuid.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.
/**
 * https://stackoverflow.com/a/2117523
 */
let uuid4 = function () {
    const { crypto } = globalThis;
    if (crypto?.randomUUID) {
        uuid4 = crypto.randomUUID.bind(crypto);
        return crypto.randomUUID();
    }
    const u8 = new Uint8Array(1);
    const randomByte = crypto ? () => crypto.getRandomValues(u8)[0] : () => (Math.random() * 0xff) & 0xff;
    return '10000000-1000-4000-8000-100000000000'.replace(/[018]/g, (c) => (+c ^ (randomByte() & (15 >> (+c / 4)))).toString(16));
};
//# sourceMappingURL=uuid.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/internal/errors.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.
function isAbortError(err) {
    return (typeof err === 'object' &&
        err !== null &&
        // Spec-compliant fetch implementations
        (('name' in err && err.name === 'AbortError') ||
            // Expo fetch
            ('message' in err && String(err.message).includes('FetchRequestCanceledException'))));
}
const castToError = (err) => {
    if (err instanceof Error)
        return err;
    if (typeof err === 'object' && err !== null) {
        try {
            if (Object.prototype.toString.call(err) === '[object Error]') {
                // @ts-ignore - not all envs have native support for cause yet
                const error = new Error(err.message, err.cause ? { cause: err.cause } : {});
                if (err.stack)
                    error.stack = err.stack;
                // @ts-ignore - not all envs have native support for cause yet
                if (err.cause && !error.cause)
                    error.cause = err.cause;
                if (err.name)
                    error.name = err.name;
                return error;
            }
        }
        catch { }
        try {
            return new Error(JSON.stringify(err));
        }
        catch { }
    }
    return new Error(err);
};
//# sourceMappingURL=errors.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/core/error.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.

class error_KernelError extends Error {
}
class APIError extends error_KernelError {
    constructor(status, error, message, headers) {
        super(`${APIError.makeMessage(status, error, message)}`);
        this.status = status;
        this.headers = headers;
        this.error = error;
    }
    static makeMessage(status, error, message) {
        const msg = error?.message ?
            typeof error.message === 'string' ?
                error.message
                : JSON.stringify(error.message)
            : error ? JSON.stringify(error)
                : message;
        if (status && msg) {
            return `${status} ${msg}`;
        }
        if (status) {
            return `${status} status code (no body)`;
        }
        if (msg) {
            return msg;
        }
        return '(no status code or body)';
    }
    static generate(status, errorResponse, message, headers) {
        if (!status || !headers) {
            return new APIConnectionError({ message, cause: castToError(errorResponse) });
        }
        const error = errorResponse;
        if (status === 400) {
            return new BadRequestError(status, error, message, headers);
        }
        if (status === 401) {
            return new AuthenticationError(status, error, message, headers);
        }
        if (status === 403) {
            return new PermissionDeniedError(status, error, message, headers);
        }
        if (status === 404) {
            return new NotFoundError(status, error, message, headers);
        }
        if (status === 409) {
            return new ConflictError(status, error, message, headers);
        }
        if (status === 422) {
            return new UnprocessableEntityError(status, error, message, headers);
        }
        if (status === 429) {
            return new RateLimitError(status, error, message, headers);
        }
        if (status >= 500) {
            return new InternalServerError(status, error, message, headers);
        }
        return new APIError(status, error, message, headers);
    }
}
class APIUserAbortError extends APIError {
    constructor({ message } = {}) {
        super(undefined, undefined, message || 'Request was aborted.', undefined);
    }
}
class APIConnectionError extends APIError {
    constructor({ message, cause }) {
        super(undefined, undefined, message || 'Connection error.', undefined);
        // in some environments the 'cause' property is already declared
        // @ts-ignore
        if (cause)
            this.cause = cause;
    }
}
class APIConnectionTimeoutError extends APIConnectionError {
    constructor({ message } = {}) {
        super({ message: message ?? 'Request timed out.' });
    }
}
class BadRequestError extends APIError {
}
class AuthenticationError extends APIError {
}
class PermissionDeniedError extends APIError {
}
class NotFoundError extends APIError {
}
class ConflictError extends APIError {
}
class UnprocessableEntityError extends APIError {
}
class RateLimitError extends APIError {
}
class InternalServerError extends APIError {
}
//# sourceMappingURL=error.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/internal/utils/values.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.

// https://url.spec.whatwg.org/#url-scheme-string
const startsWithSchemeRegexp = /^[a-z][a-z0-9+.-]*:/i;
const isAbsoluteURL = (url) => {
    return startsWithSchemeRegexp.test(url);
};
let values_isArray = (val) => ((values_isArray = Array.isArray), values_isArray(val));
let isReadonlyArray = values_isArray;
/** Returns an object if the given value isn't an object, otherwise returns as-is */
function maybeObj(x) {
    if (typeof x !== 'object') {
        return {};
    }
    return x ?? {};
}
// https://stackoverflow.com/a/34491287
function isEmptyObj(obj) {
    if (!obj)
        return true;
    for (const _k in obj)
        return false;
    return true;
}
// https://eslint.org/docs/latest/rules/no-prototype-builtins
function hasOwn(obj, key) {
    return Object.prototype.hasOwnProperty.call(obj, key);
}
function isObj(obj) {
    return obj != null && typeof obj === 'object' && !Array.isArray(obj);
}
const ensurePresent = (value) => {
    if (value == null) {
        throw new KernelError(`Expected a value to be given but received ${value} instead.`);
    }
    return value;
};
const validatePositiveInteger = (name, n) => {
    if (typeof n !== 'number' || !Number.isInteger(n)) {
        throw new error_KernelError(`${name} must be an integer`);
    }
    if (n < 0) {
        throw new error_KernelError(`${name} must be a positive integer`);
    }
    return n;
};
const coerceInteger = (value) => {
    if (typeof value === 'number')
        return Math.round(value);
    if (typeof value === 'string')
        return parseInt(value, 10);
    throw new error_KernelError(`Could not coerce ${value} (type: ${typeof value}) into a number`);
};
const coerceFloat = (value) => {
    if (typeof value === 'number')
        return value;
    if (typeof value === 'string')
        return parseFloat(value);
    throw new KernelError(`Could not coerce ${value} (type: ${typeof value}) into a number`);
};
const coerceBoolean = (value) => {
    if (typeof value === 'boolean')
        return value;
    if (typeof value === 'string')
        return value === 'true';
    return Boolean(value);
};
const maybeCoerceInteger = (value) => {
    if (value == null) {
        return undefined;
    }
    return coerceInteger(value);
};
const maybeCoerceFloat = (value) => {
    if (value == null) {
        return undefined;
    }
    return coerceFloat(value);
};
const maybeCoerceBoolean = (value) => {
    if (value == null) {
        return undefined;
    }
    return coerceBoolean(value);
};
const safeJSON = (text) => {
    try {
        return JSON.parse(text);
    }
    catch (err) {
        return undefined;
    }
};
//# sourceMappingURL=values.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/internal/utils/sleep.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
//# sourceMappingURL=sleep.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/version.mjs
const VERSION = '0.84.0'; // x-release-please-version
//# sourceMappingURL=version.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/internal/detect-platform.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.

const isRunningInBrowser = () => {
    return (
    // @ts-ignore
    typeof window !== 'undefined' &&
        // @ts-ignore
        typeof window.document !== 'undefined' &&
        // @ts-ignore
        typeof navigator !== 'undefined');
};
/**
 * Note this does not detect 'browser'; for that, use getBrowserInfo().
 */
function getDetectedPlatform() {
    if (typeof Deno !== 'undefined' && Deno.build != null) {
        return 'deno';
    }
    if (typeof EdgeRuntime !== 'undefined') {
        return 'edge';
    }
    if (Object.prototype.toString.call(typeof globalThis.process !== 'undefined' ? globalThis.process : 0) === '[object process]') {
        return 'node';
    }
    return 'unknown';
}
const getPlatformProperties = () => {
    const detectedPlatform = getDetectedPlatform();
    if (detectedPlatform === 'deno') {
        return {
            'X-Stainless-Lang': 'js',
            'X-Stainless-Package-Version': VERSION,
            'X-Stainless-OS': normalizePlatform(Deno.build.os),
            'X-Stainless-Arch': normalizeArch(Deno.build.arch),
            'X-Stainless-Runtime': 'deno',
            'X-Stainless-Runtime-Version': typeof Deno.version === 'string' ? Deno.version : Deno.version?.deno ?? 'unknown',
        };
    }
    if (typeof EdgeRuntime !== 'undefined') {
        return {
            'X-Stainless-Lang': 'js',
            'X-Stainless-Package-Version': VERSION,
            'X-Stainless-OS': 'Unknown',
            'X-Stainless-Arch': `other:${EdgeRuntime}`,
            'X-Stainless-Runtime': 'edge',
            'X-Stainless-Runtime-Version': globalThis.process.version,
        };
    }
    // Check if Node.js
    if (detectedPlatform === 'node') {
        return {
            'X-Stainless-Lang': 'js',
            'X-Stainless-Package-Version': VERSION,
            'X-Stainless-OS': normalizePlatform(globalThis.process.platform ?? 'unknown'),
            'X-Stainless-Arch': normalizeArch(globalThis.process.arch ?? 'unknown'),
            'X-Stainless-Runtime': 'node',
            'X-Stainless-Runtime-Version': globalThis.process.version ?? 'unknown',
        };
    }
    const browserInfo = getBrowserInfo();
    if (browserInfo) {
        return {
            'X-Stainless-Lang': 'js',
            'X-Stainless-Package-Version': VERSION,
            'X-Stainless-OS': 'Unknown',
            'X-Stainless-Arch': 'unknown',
            'X-Stainless-Runtime': `browser:${browserInfo.browser}`,
            'X-Stainless-Runtime-Version': browserInfo.version,
        };
    }
    // TODO add support for Cloudflare workers, etc.
    return {
        'X-Stainless-Lang': 'js',
        'X-Stainless-Package-Version': VERSION,
        'X-Stainless-OS': 'Unknown',
        'X-Stainless-Arch': 'unknown',
        'X-Stainless-Runtime': 'unknown',
        'X-Stainless-Runtime-Version': 'unknown',
    };
};
// Note: modified from https://github.com/JS-DevTools/host-environment/blob/b1ab79ecde37db5d6e163c050e54fe7d287d7c92/src/isomorphic.browser.ts
function getBrowserInfo() {
    if (typeof navigator === 'undefined' || !navigator) {
        return null;
    }
    // NOTE: The order matters here!
    const browserPatterns = [
        { key: 'edge', pattern: /Edge(?:\W+(\d+)\.(\d+)(?:\.(\d+))?)?/ },
        { key: 'ie', pattern: /MSIE(?:\W+(\d+)\.(\d+)(?:\.(\d+))?)?/ },
        { key: 'ie', pattern: /Trident(?:.*rv\:(\d+)\.(\d+)(?:\.(\d+))?)?/ },
        { key: 'chrome', pattern: /Chrome(?:\W+(\d+)\.(\d+)(?:\.(\d+))?)?/ },
        { key: 'firefox', pattern: /Firefox(?:\W+(\d+)\.(\d+)(?:\.(\d+))?)?/ },
        { key: 'safari', pattern: /(?:Version\W+(\d+)\.(\d+)(?:\.(\d+))?)?(?:\W+Mobile\S*)?\W+Safari/ },
    ];
    // Find the FIRST matching browser
    for (const { key, pattern } of browserPatterns) {
        const match = pattern.exec(navigator.userAgent);
        if (match) {
            const major = match[1] || 0;
            const minor = match[2] || 0;
            const patch = match[3] || 0;
            return { browser: key, version: `${major}.${minor}.${patch}` };
        }
    }
    return null;
}
const normalizeArch = (arch) => {
    // Node docs:
    // - https://nodejs.org/api/process.html#processarch
    // Deno docs:
    // - https://doc.deno.land/deno/stable/~/Deno.build
    if (arch === 'x32')
        return 'x32';
    if (arch === 'x86_64' || arch === 'x64')
        return 'x64';
    if (arch === 'arm')
        return 'arm';
    if (arch === 'aarch64' || arch === 'arm64')
        return 'arm64';
    if (arch)
        return `other:${arch}`;
    return 'unknown';
};
const normalizePlatform = (platform) => {
    // Node platforms:
    // - https://nodejs.org/api/process.html#processplatform
    // Deno platforms:
    // - https://doc.deno.land/deno/stable/~/Deno.build
    // - https://github.com/denoland/deno/issues/14799
    platform = platform.toLowerCase();
    // NOTE: this iOS check is untested and may not work
    // Node does not work natively on IOS, there is a fork at
    // https://github.com/nodejs-mobile/nodejs-mobile
    // however it is unknown at the time of writing how to detect if it is running
    if (platform.includes('ios'))
        return 'iOS';
    if (platform === 'android')
        return 'Android';
    if (platform === 'darwin')
        return 'MacOS';
    if (platform === 'win32')
        return 'Windows';
    if (platform === 'freebsd')
        return 'FreeBSD';
    if (platform === 'openbsd')
        return 'OpenBSD';
    if (platform === 'linux')
        return 'Linux';
    if (platform)
        return `Other:${platform}`;
    return 'Unknown';
};
let _platformHeaders;
const getPlatformHeaders = () => {
    return (_platformHeaders ?? (_platformHeaders = getPlatformProperties()));
};
//# sourceMappingURL=detect-platform.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/internal/shims.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.
function getDefaultFetch() {
    if (typeof fetch !== 'undefined') {
        return fetch;
    }
    throw new Error('`fetch` is not defined as a global; Either pass `fetch` to the client, `new Kernel({ fetch })` or polyfill the global, `globalThis.fetch = fetch`');
}
function makeReadableStream(...args) {
    const ReadableStream = globalThis.ReadableStream;
    if (typeof ReadableStream === 'undefined') {
        // Note: All of the platforms / runtimes we officially support already define
        // `ReadableStream` as a global, so this should only ever be hit on unsupported runtimes.
        throw new Error('`ReadableStream` is not defined as a global; You will need to polyfill it, `globalThis.ReadableStream = ReadableStream`');
    }
    return new ReadableStream(...args);
}
function ReadableStreamFrom(iterable) {
    let iter = Symbol.asyncIterator in iterable ? iterable[Symbol.asyncIterator]() : iterable[Symbol.iterator]();
    return makeReadableStream({
        start() { },
        async pull(controller) {
            const { done, value } = await iter.next();
            if (done) {
                controller.close();
            }
            else {
                controller.enqueue(value);
            }
        },
        async cancel() {
            await iter.return?.();
        },
    });
}
/**
 * Most browsers don't yet have async iterable support for ReadableStream,
 * and Node has a very different way of reading bytes from its "ReadableStream".
 *
 * This polyfill was pulled from https://github.com/MattiasBuelens/web-streams-polyfill/pull/122#issuecomment-1627354490
 */
function ReadableStreamToAsyncIterable(stream) {
    if (stream[Symbol.asyncIterator])
        return stream;
    const reader = stream.getReader();
    return {
        async next() {
            try {
                const result = await reader.read();
                if (result?.done)
                    reader.releaseLock(); // release lock when stream becomes closed
                return result;
            }
            catch (e) {
                reader.releaseLock(); // release lock when stream becomes errored
                throw e;
            }
        },
        async return() {
            const cancelPromise = reader.cancel();
            reader.releaseLock();
            await cancelPromise;
            return { done: true, value: undefined };
        },
        [Symbol.asyncIterator]() {
            return this;
        },
    };
}
/**
 * Cancels a ReadableStream we don't need to consume.
 * See https://undici.nodejs.org/#/?id=garbage-collection
 */
async function CancelReadableStream(stream) {
    if (stream === null || typeof stream !== 'object')
        return;
    if (stream[Symbol.asyncIterator]) {
        await stream[Symbol.asyncIterator]().return?.();
        return;
    }
    const reader = stream.getReader();
    const cancelPromise = reader.cancel();
    reader.releaseLock();
    await cancelPromise;
}
//# sourceMappingURL=shims.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/internal/request-options.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.
const FallbackEncoder = ({ headers, body }) => {
    return {
        bodyHeaders: {
            'content-type': 'application/json',
        },
        body: JSON.stringify(body),
    };
};
//# sourceMappingURL=request-options.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/internal/qs/formats.mjs
const default_format = 'RFC3986';
const default_formatter = (v) => String(v);
const formatters = {
    RFC1738: (v) => String(v).replace(/%20/g, '+'),
    RFC3986: default_formatter,
};
const RFC1738 = 'RFC1738';
const RFC3986 = 'RFC3986';
//# sourceMappingURL=formats.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/internal/qs/utils.mjs


let has = (obj, key) => ((has = Object.hasOwn ?? Function.prototype.call.bind(Object.prototype.hasOwnProperty)),
    has(obj, key));
const hex_table = /* @__PURE__ */ (() => {
    const array = [];
    for (let i = 0; i < 256; ++i) {
        array.push('%' + ((i < 16 ? '0' : '') + i.toString(16)).toUpperCase());
    }
    return array;
})();
function compact_queue(queue) {
    while (queue.length > 1) {
        const item = queue.pop();
        if (!item)
            continue;
        const obj = item.obj[item.prop];
        if (isArray(obj)) {
            const compacted = [];
            for (let j = 0; j < obj.length; ++j) {
                if (typeof obj[j] !== 'undefined') {
                    compacted.push(obj[j]);
                }
            }
            // @ts-ignore
            item.obj[item.prop] = compacted;
        }
    }
}
function array_to_object(source, options) {
    const obj = options && options.plainObjects ? Object.create(null) : {};
    for (let i = 0; i < source.length; ++i) {
        if (typeof source[i] !== 'undefined') {
            obj[i] = source[i];
        }
    }
    return obj;
}
function merge(target, source, options = {}) {
    if (!source) {
        return target;
    }
    if (typeof source !== 'object') {
        if (isArray(target)) {
            target.push(source);
        }
        else if (target && typeof target === 'object') {
            if ((options && (options.plainObjects || options.allowPrototypes)) || !has(Object.prototype, source)) {
                target[source] = true;
            }
        }
        else {
            return [target, source];
        }
        return target;
    }
    if (!target || typeof target !== 'object') {
        return [target].concat(source);
    }
    let mergeTarget = target;
    if (isArray(target) && !isArray(source)) {
        // @ts-ignore
        mergeTarget = array_to_object(target, options);
    }
    if (isArray(target) && isArray(source)) {
        source.forEach(function (item, i) {
            if (has(target, i)) {
                const targetItem = target[i];
                if (targetItem && typeof targetItem === 'object' && item && typeof item === 'object') {
                    target[i] = merge(targetItem, item, options);
                }
                else {
                    target.push(item);
                }
            }
            else {
                target[i] = item;
            }
        });
        return target;
    }
    return Object.keys(source).reduce(function (acc, key) {
        const value = source[key];
        if (has(acc, key)) {
            acc[key] = merge(acc[key], value, options);
        }
        else {
            acc[key] = value;
        }
        return acc;
    }, mergeTarget);
}
function assign_single_source(target, source) {
    return Object.keys(source).reduce(function (acc, key) {
        acc[key] = source[key];
        return acc;
    }, target);
}
function decode(str, _, charset) {
    const strWithoutPlus = str.replace(/\+/g, ' ');
    if (charset === 'iso-8859-1') {
        // unescape never throws, no try...catch needed:
        return strWithoutPlus.replace(/%[0-9a-f]{2}/gi, unescape);
    }
    // utf-8
    try {
        return decodeURIComponent(strWithoutPlus);
    }
    catch (e) {
        return strWithoutPlus;
    }
}
const limit = 1024;
const encode = (str, _defaultEncoder, charset, _kind, format) => {
    // This code was originally written by Brian White for the io.js core querystring library.
    // It has been adapted here for stricter adherence to RFC 3986
    if (str.length === 0) {
        return str;
    }
    let string = str;
    if (typeof str === 'symbol') {
        string = Symbol.prototype.toString.call(str);
    }
    else if (typeof str !== 'string') {
        string = String(str);
    }
    if (charset === 'iso-8859-1') {
        return escape(string).replace(/%u[0-9a-f]{4}/gi, function ($0) {
            return '%26%23' + parseInt($0.slice(2), 16) + '%3B';
        });
    }
    let out = '';
    for (let j = 0; j < string.length; j += limit) {
        const segment = string.length >= limit ? string.slice(j, j + limit) : string;
        const arr = [];
        for (let i = 0; i < segment.length; ++i) {
            let c = segment.charCodeAt(i);
            if (c === 0x2d || // -
                c === 0x2e || // .
                c === 0x5f || // _
                c === 0x7e || // ~
                (c >= 0x30 && c <= 0x39) || // 0-9
                (c >= 0x41 && c <= 0x5a) || // a-z
                (c >= 0x61 && c <= 0x7a) || // A-Z
                (format === RFC1738 && (c === 0x28 || c === 0x29)) // ( )
            ) {
                arr[arr.length] = segment.charAt(i);
                continue;
            }
            if (c < 0x80) {
                arr[arr.length] = hex_table[c];
                continue;
            }
            if (c < 0x800) {
                arr[arr.length] = hex_table[0xc0 | (c >> 6)] + hex_table[0x80 | (c & 0x3f)];
                continue;
            }
            if (c < 0xd800 || c >= 0xe000) {
                arr[arr.length] =
                    hex_table[0xe0 | (c >> 12)] + hex_table[0x80 | ((c >> 6) & 0x3f)] + hex_table[0x80 | (c & 0x3f)];
                continue;
            }
            i += 1;
            c = 0x10000 + (((c & 0x3ff) << 10) | (segment.charCodeAt(i) & 0x3ff));
            arr[arr.length] =
                hex_table[0xf0 | (c >> 18)] +
                    hex_table[0x80 | ((c >> 12) & 0x3f)] +
                    hex_table[0x80 | ((c >> 6) & 0x3f)] +
                    hex_table[0x80 | (c & 0x3f)];
        }
        out += arr.join('');
    }
    return out;
};
function compact(value) {
    const queue = [{ obj: { o: value }, prop: 'o' }];
    const refs = [];
    for (let i = 0; i < queue.length; ++i) {
        const item = queue[i];
        // @ts-ignore
        const obj = item.obj[item.prop];
        const keys = Object.keys(obj);
        for (let j = 0; j < keys.length; ++j) {
            const key = keys[j];
            const val = obj[key];
            if (typeof val === 'object' && val !== null && refs.indexOf(val) === -1) {
                queue.push({ obj: obj, prop: key });
                refs.push(val);
            }
        }
    }
    compact_queue(queue);
    return value;
}
function is_regexp(obj) {
    return Object.prototype.toString.call(obj) === '[object RegExp]';
}
function is_buffer(obj) {
    if (!obj || typeof obj !== 'object') {
        return false;
    }
    return !!(obj.constructor && obj.constructor.isBuffer && obj.constructor.isBuffer(obj));
}
function combine(a, b) {
    return [].concat(a, b);
}
function maybe_map(val, fn) {
    if (values_isArray(val)) {
        const mapped = [];
        for (let i = 0; i < val.length; i += 1) {
            mapped.push(fn(val[i]));
        }
        return mapped;
    }
    return fn(val);
}
//# sourceMappingURL=utils.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/internal/qs/stringify.mjs



const array_prefix_generators = {
    brackets(prefix) {
        return String(prefix) + '[]';
    },
    comma: 'comma',
    indices(prefix, key) {
        return String(prefix) + '[' + key + ']';
    },
    repeat(prefix) {
        return String(prefix);
    },
};
const push_to_array = function (arr, value_or_array) {
    Array.prototype.push.apply(arr, values_isArray(value_or_array) ? value_or_array : [value_or_array]);
};
let toISOString;
const defaults = {
    addQueryPrefix: false,
    allowDots: false,
    allowEmptyArrays: false,
    arrayFormat: 'indices',
    charset: 'utf-8',
    charsetSentinel: false,
    delimiter: '&',
    encode: true,
    encodeDotInKeys: false,
    encoder: encode,
    encodeValuesOnly: false,
    format: default_format,
    formatter: default_formatter,
    /** @deprecated */
    indices: false,
    serializeDate(date) {
        return (toISOString ?? (toISOString = Function.prototype.call.bind(Date.prototype.toISOString)))(date);
    },
    skipNulls: false,
    strictNullHandling: false,
};
function is_non_nullish_primitive(v) {
    return (typeof v === 'string' ||
        typeof v === 'number' ||
        typeof v === 'boolean' ||
        typeof v === 'symbol' ||
        typeof v === 'bigint');
}
const sentinel = {};
function inner_stringify(object, prefix, generateArrayPrefix, commaRoundTrip, allowEmptyArrays, strictNullHandling, skipNulls, encodeDotInKeys, encoder, filter, sort, allowDots, serializeDate, format, formatter, encodeValuesOnly, charset, sideChannel) {
    let obj = object;
    let tmp_sc = sideChannel;
    let step = 0;
    let find_flag = false;
    while ((tmp_sc = tmp_sc.get(sentinel)) !== void undefined && !find_flag) {
        // Where object last appeared in the ref tree
        const pos = tmp_sc.get(object);
        step += 1;
        if (typeof pos !== 'undefined') {
            if (pos === step) {
                throw new RangeError('Cyclic object value');
            }
            else {
                find_flag = true; // Break while
            }
        }
        if (typeof tmp_sc.get(sentinel) === 'undefined') {
            step = 0;
        }
    }
    if (typeof filter === 'function') {
        obj = filter(prefix, obj);
    }
    else if (obj instanceof Date) {
        obj = serializeDate?.(obj);
    }
    else if (generateArrayPrefix === 'comma' && values_isArray(obj)) {
        obj = maybe_map(obj, function (value) {
            if (value instanceof Date) {
                return serializeDate?.(value);
            }
            return value;
        });
    }
    if (obj === null) {
        if (strictNullHandling) {
            return encoder && !encodeValuesOnly ?
                // @ts-expect-error
                encoder(prefix, defaults.encoder, charset, 'key', format)
                : prefix;
        }
        obj = '';
    }
    if (is_non_nullish_primitive(obj) || is_buffer(obj)) {
        if (encoder) {
            const key_value = encodeValuesOnly ? prefix
                // @ts-expect-error
                : encoder(prefix, defaults.encoder, charset, 'key', format);
            return [
                formatter?.(key_value) +
                    '=' +
                    // @ts-expect-error
                    formatter?.(encoder(obj, defaults.encoder, charset, 'value', format)),
            ];
        }
        return [formatter?.(prefix) + '=' + formatter?.(String(obj))];
    }
    const values = [];
    if (typeof obj === 'undefined') {
        return values;
    }
    let obj_keys;
    if (generateArrayPrefix === 'comma' && values_isArray(obj)) {
        // we need to join elements in
        if (encodeValuesOnly && encoder) {
            // @ts-expect-error values only
            obj = maybe_map(obj, encoder);
        }
        obj_keys = [{ value: obj.length > 0 ? obj.join(',') || null : void undefined }];
    }
    else if (values_isArray(filter)) {
        obj_keys = filter;
    }
    else {
        const keys = Object.keys(obj);
        obj_keys = sort ? keys.sort(sort) : keys;
    }
    const encoded_prefix = encodeDotInKeys ? String(prefix).replace(/\./g, '%2E') : String(prefix);
    const adjusted_prefix = commaRoundTrip && values_isArray(obj) && obj.length === 1 ? encoded_prefix + '[]' : encoded_prefix;
    if (allowEmptyArrays && values_isArray(obj) && obj.length === 0) {
        return adjusted_prefix + '[]';
    }
    for (let j = 0; j < obj_keys.length; ++j) {
        const key = obj_keys[j];
        const value = 
        // @ts-ignore
        typeof key === 'object' && typeof key.value !== 'undefined' ? key.value : obj[key];
        if (skipNulls && value === null) {
            continue;
        }
        // @ts-ignore
        const encoded_key = allowDots && encodeDotInKeys ? key.replace(/\./g, '%2E') : key;
        const key_prefix = values_isArray(obj) ?
            typeof generateArrayPrefix === 'function' ?
                generateArrayPrefix(adjusted_prefix, encoded_key)
                : adjusted_prefix
            : adjusted_prefix + (allowDots ? '.' + encoded_key : '[' + encoded_key + ']');
        sideChannel.set(object, step);
        const valueSideChannel = new WeakMap();
        valueSideChannel.set(sentinel, sideChannel);
        push_to_array(values, inner_stringify(value, key_prefix, generateArrayPrefix, commaRoundTrip, allowEmptyArrays, strictNullHandling, skipNulls, encodeDotInKeys, 
        // @ts-ignore
        generateArrayPrefix === 'comma' && encodeValuesOnly && values_isArray(obj) ? null : encoder, filter, sort, allowDots, serializeDate, format, formatter, encodeValuesOnly, charset, valueSideChannel));
    }
    return values;
}
function normalize_stringify_options(opts = defaults) {
    if (typeof opts.allowEmptyArrays !== 'undefined' && typeof opts.allowEmptyArrays !== 'boolean') {
        throw new TypeError('`allowEmptyArrays` option can only be `true` or `false`, when provided');
    }
    if (typeof opts.encodeDotInKeys !== 'undefined' && typeof opts.encodeDotInKeys !== 'boolean') {
        throw new TypeError('`encodeDotInKeys` option can only be `true` or `false`, when provided');
    }
    if (opts.encoder !== null && typeof opts.encoder !== 'undefined' && typeof opts.encoder !== 'function') {
        throw new TypeError('Encoder has to be a function.');
    }
    const charset = opts.charset || defaults.charset;
    if (typeof opts.charset !== 'undefined' && opts.charset !== 'utf-8' && opts.charset !== 'iso-8859-1') {
        throw new TypeError('The charset option must be either utf-8, iso-8859-1, or undefined');
    }
    let format = default_format;
    if (typeof opts.format !== 'undefined') {
        if (!has(formatters, opts.format)) {
            throw new TypeError('Unknown format option provided.');
        }
        format = opts.format;
    }
    const formatter = formatters[format];
    let filter = defaults.filter;
    if (typeof opts.filter === 'function' || values_isArray(opts.filter)) {
        filter = opts.filter;
    }
    let arrayFormat;
    if (opts.arrayFormat && opts.arrayFormat in array_prefix_generators) {
        arrayFormat = opts.arrayFormat;
    }
    else if ('indices' in opts) {
        arrayFormat = opts.indices ? 'indices' : 'repeat';
    }
    else {
        arrayFormat = defaults.arrayFormat;
    }
    if ('commaRoundTrip' in opts && typeof opts.commaRoundTrip !== 'boolean') {
        throw new TypeError('`commaRoundTrip` must be a boolean, or absent');
    }
    const allowDots = typeof opts.allowDots === 'undefined' ?
        !!opts.encodeDotInKeys === true ?
            true
            : defaults.allowDots
        : !!opts.allowDots;
    return {
        addQueryPrefix: typeof opts.addQueryPrefix === 'boolean' ? opts.addQueryPrefix : defaults.addQueryPrefix,
        // @ts-ignore
        allowDots: allowDots,
        allowEmptyArrays: typeof opts.allowEmptyArrays === 'boolean' ? !!opts.allowEmptyArrays : defaults.allowEmptyArrays,
        arrayFormat: arrayFormat,
        charset: charset,
        charsetSentinel: typeof opts.charsetSentinel === 'boolean' ? opts.charsetSentinel : defaults.charsetSentinel,
        commaRoundTrip: !!opts.commaRoundTrip,
        delimiter: typeof opts.delimiter === 'undefined' ? defaults.delimiter : opts.delimiter,
        encode: typeof opts.encode === 'boolean' ? opts.encode : defaults.encode,
        encodeDotInKeys: typeof opts.encodeDotInKeys === 'boolean' ? opts.encodeDotInKeys : defaults.encodeDotInKeys,
        encoder: typeof opts.encoder === 'function' ? opts.encoder : defaults.encoder,
        encodeValuesOnly: typeof opts.encodeValuesOnly === 'boolean' ? opts.encodeValuesOnly : defaults.encodeValuesOnly,
        filter: filter,
        format: format,
        formatter: formatter,
        serializeDate: typeof opts.serializeDate === 'function' ? opts.serializeDate : defaults.serializeDate,
        skipNulls: typeof opts.skipNulls === 'boolean' ? opts.skipNulls : defaults.skipNulls,
        // @ts-ignore
        sort: typeof opts.sort === 'function' ? opts.sort : null,
        strictNullHandling: typeof opts.strictNullHandling === 'boolean' ? opts.strictNullHandling : defaults.strictNullHandling,
    };
}
function stringify(object, opts = {}) {
    let obj = object;
    const options = normalize_stringify_options(opts);
    let obj_keys;
    let filter;
    if (typeof options.filter === 'function') {
        filter = options.filter;
        obj = filter('', obj);
    }
    else if (values_isArray(options.filter)) {
        filter = options.filter;
        obj_keys = filter;
    }
    const keys = [];
    if (typeof obj !== 'object' || obj === null) {
        return '';
    }
    const generateArrayPrefix = array_prefix_generators[options.arrayFormat];
    const commaRoundTrip = generateArrayPrefix === 'comma' && options.commaRoundTrip;
    if (!obj_keys) {
        obj_keys = Object.keys(obj);
    }
    if (options.sort) {
        obj_keys.sort(options.sort);
    }
    const sideChannel = new WeakMap();
    for (let i = 0; i < obj_keys.length; ++i) {
        const key = obj_keys[i];
        if (options.skipNulls && obj[key] === null) {
            continue;
        }
        push_to_array(keys, inner_stringify(obj[key], key, 
        // @ts-expect-error
        generateArrayPrefix, commaRoundTrip, options.allowEmptyArrays, options.strictNullHandling, options.skipNulls, options.encodeDotInKeys, options.encode ? options.encoder : null, options.filter, options.sort, options.allowDots, options.serializeDate, options.format, options.formatter, options.encodeValuesOnly, options.charset, sideChannel));
    }
    const joined = keys.join(options.delimiter);
    let prefix = options.addQueryPrefix === true ? '?' : '';
    if (options.charsetSentinel) {
        if (options.charset === 'iso-8859-1') {
            // encodeURIComponent('&#10003;'), the "numeric entity" representation of a checkmark
            prefix += 'utf8=%26%2310003%3B&';
        }
        else {
            // encodeURIComponent('✓')
            prefix += 'utf8=%E2%9C%93&';
        }
    }
    return joined.length > 0 ? prefix + joined : '';
}
//# sourceMappingURL=stringify.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/internal/utils/query.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.

function stringifyQuery(query) {
    return stringify(query, { arrayFormat: 'comma' });
}
//# sourceMappingURL=query.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/internal/utils/bytes.mjs
function concatBytes(buffers) {
    let length = 0;
    for (const buffer of buffers) {
        length += buffer.length;
    }
    const output = new Uint8Array(length);
    let index = 0;
    for (const buffer of buffers) {
        output.set(buffer, index);
        index += buffer.length;
    }
    return output;
}
let encodeUTF8_;
function encodeUTF8(str) {
    let encoder;
    return (encodeUTF8_ ??
        ((encoder = new globalThis.TextEncoder()), (encodeUTF8_ = encoder.encode.bind(encoder))))(str);
}
let decodeUTF8_;
function decodeUTF8(bytes) {
    let decoder;
    return (decodeUTF8_ ??
        ((decoder = new globalThis.TextDecoder()), (decodeUTF8_ = decoder.decode.bind(decoder))))(bytes);
}
//# sourceMappingURL=bytes.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/internal/decoders/line.mjs
var _LineDecoder_buffer, _LineDecoder_carriageReturnIndex;


/**
 * A re-implementation of httpx's `LineDecoder` in Python that handles incrementally
 * reading lines from text.
 *
 * https://github.com/encode/httpx/blob/920333ea98118e9cf617f246905d7b202510941c/httpx/_decoders.py#L258
 */
class LineDecoder {
    constructor() {
        _LineDecoder_buffer.set(this, void 0);
        _LineDecoder_carriageReturnIndex.set(this, void 0);
        __classPrivateFieldSet(this, _LineDecoder_buffer, new Uint8Array(), "f");
        __classPrivateFieldSet(this, _LineDecoder_carriageReturnIndex, null, "f");
    }
    decode(chunk) {
        if (chunk == null) {
            return [];
        }
        const binaryChunk = chunk instanceof ArrayBuffer ? new Uint8Array(chunk)
            : typeof chunk === 'string' ? encodeUTF8(chunk)
                : chunk;
        __classPrivateFieldSet(this, _LineDecoder_buffer, concatBytes([__classPrivateFieldGet(this, _LineDecoder_buffer, "f"), binaryChunk]), "f");
        const lines = [];
        let patternIndex;
        while ((patternIndex = findNewlineIndex(__classPrivateFieldGet(this, _LineDecoder_buffer, "f"), __classPrivateFieldGet(this, _LineDecoder_carriageReturnIndex, "f"))) != null) {
            if (patternIndex.carriage && __classPrivateFieldGet(this, _LineDecoder_carriageReturnIndex, "f") == null) {
                // skip until we either get a corresponding `\n`, a new `\r` or nothing
                __classPrivateFieldSet(this, _LineDecoder_carriageReturnIndex, patternIndex.index, "f");
                continue;
            }
            // we got double \r or \rtext\n
            if (__classPrivateFieldGet(this, _LineDecoder_carriageReturnIndex, "f") != null &&
                (patternIndex.index !== __classPrivateFieldGet(this, _LineDecoder_carriageReturnIndex, "f") + 1 || patternIndex.carriage)) {
                lines.push(decodeUTF8(__classPrivateFieldGet(this, _LineDecoder_buffer, "f").subarray(0, __classPrivateFieldGet(this, _LineDecoder_carriageReturnIndex, "f") - 1)));
                __classPrivateFieldSet(this, _LineDecoder_buffer, __classPrivateFieldGet(this, _LineDecoder_buffer, "f").subarray(__classPrivateFieldGet(this, _LineDecoder_carriageReturnIndex, "f")), "f");
                __classPrivateFieldSet(this, _LineDecoder_carriageReturnIndex, null, "f");
                continue;
            }
            const endIndex = __classPrivateFieldGet(this, _LineDecoder_carriageReturnIndex, "f") !== null ? patternIndex.preceding - 1 : patternIndex.preceding;
            const line = decodeUTF8(__classPrivateFieldGet(this, _LineDecoder_buffer, "f").subarray(0, endIndex));
            lines.push(line);
            __classPrivateFieldSet(this, _LineDecoder_buffer, __classPrivateFieldGet(this, _LineDecoder_buffer, "f").subarray(patternIndex.index), "f");
            __classPrivateFieldSet(this, _LineDecoder_carriageReturnIndex, null, "f");
        }
        return lines;
    }
    flush() {
        if (!__classPrivateFieldGet(this, _LineDecoder_buffer, "f").length) {
            return [];
        }
        return this.decode('\n');
    }
}
_LineDecoder_buffer = new WeakMap(), _LineDecoder_carriageReturnIndex = new WeakMap();
// prettier-ignore
LineDecoder.NEWLINE_CHARS = new Set(['\n', '\r']);
LineDecoder.NEWLINE_REGEXP = /\r\n|[\n\r]/g;
/**
 * This function searches the buffer for the end patterns, (\r or \n)
 * and returns an object with the index preceding the matched newline and the
 * index after the newline char. `null` is returned if no new line is found.
 *
 * ```ts
 * findNewLineIndex('abc\ndef') -> { preceding: 2, index: 3 }
 * ```
 */
function findNewlineIndex(buffer, startIndex) {
    const newline = 0x0a; // \n
    const carriage = 0x0d; // \r
    for (let i = startIndex ?? 0; i < buffer.length; i++) {
        if (buffer[i] === newline) {
            return { preceding: i, index: i + 1, carriage: false };
        }
        if (buffer[i] === carriage) {
            return { preceding: i, index: i + 1, carriage: true };
        }
    }
    return null;
}
function findDoubleNewlineIndex(buffer) {
    // This function searches the buffer for the end patterns (\r\r, \n\n, \r\n\r\n)
    // and returns the index right after the first occurrence of any pattern,
    // or -1 if none of the patterns are found.
    const newline = 0x0a; // \n
    const carriage = 0x0d; // \r
    for (let i = 0; i < buffer.length - 1; i++) {
        if (buffer[i] === newline && buffer[i + 1] === newline) {
            // \n\n
            return i + 2;
        }
        if (buffer[i] === carriage && buffer[i + 1] === carriage) {
            // \r\r
            return i + 2;
        }
        if (buffer[i] === carriage &&
            buffer[i + 1] === newline &&
            i + 3 < buffer.length &&
            buffer[i + 2] === carriage &&
            buffer[i + 3] === newline) {
            // \r\n\r\n
            return i + 4;
        }
    }
    return -1;
}
//# sourceMappingURL=line.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/internal/utils/log.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.

const levelNumbers = {
    off: 0,
    error: 200,
    warn: 300,
    info: 400,
    debug: 500,
};
const parseLogLevel = (maybeLevel, sourceName, client) => {
    if (!maybeLevel) {
        return undefined;
    }
    if (hasOwn(levelNumbers, maybeLevel)) {
        return maybeLevel;
    }
    loggerFor(client).warn(`${sourceName} was set to ${JSON.stringify(maybeLevel)}, expected one of ${JSON.stringify(Object.keys(levelNumbers))}`);
    return undefined;
};
function noop() { }
function makeLogFn(fnLevel, logger, logLevel) {
    if (!logger || levelNumbers[fnLevel] > levelNumbers[logLevel]) {
        return noop;
    }
    else {
        // Don't wrap logger functions, we want the stacktrace intact!
        return logger[fnLevel].bind(logger);
    }
}
const noopLogger = {
    error: noop,
    warn: noop,
    info: noop,
    debug: noop,
};
let cachedLoggers = /* @__PURE__ */ new WeakMap();
function loggerFor(client) {
    const logger = client.logger;
    const logLevel = client.logLevel ?? 'off';
    if (!logger) {
        return noopLogger;
    }
    const cachedLogger = cachedLoggers.get(logger);
    if (cachedLogger && cachedLogger[0] === logLevel) {
        return cachedLogger[1];
    }
    const levelLogger = {
        error: makeLogFn('error', logger, logLevel),
        warn: makeLogFn('warn', logger, logLevel),
        info: makeLogFn('info', logger, logLevel),
        debug: makeLogFn('debug', logger, logLevel),
    };
    cachedLoggers.set(logger, [logLevel, levelLogger]);
    return levelLogger;
}
const formatRequestDetails = (details) => {
    if (details.options) {
        details.options = { ...details.options };
        delete details.options['headers']; // redundant + leaks internals
    }
    if (details.headers) {
        details.headers = Object.fromEntries((details.headers instanceof Headers ? [...details.headers] : Object.entries(details.headers)).map(([name, value]) => [
            name,
            (name.toLowerCase() === 'authorization' ||
                name.toLowerCase() === 'api-key' ||
                name.toLowerCase() === 'x-api-key' ||
                name.toLowerCase() === 'cookie' ||
                name.toLowerCase() === 'set-cookie') ?
                '***'
                : value,
        ]));
    }
    if ('retryOfRequestLogID' in details) {
        if (details.retryOfRequestLogID) {
            details.retryOf = details.retryOfRequestLogID;
        }
        delete details.retryOfRequestLogID;
    }
    return details;
};
//# sourceMappingURL=log.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/core/streaming.mjs
var _Stream_client;








class Stream {
    constructor(iterator, controller, client) {
        this.iterator = iterator;
        _Stream_client.set(this, void 0);
        this.controller = controller;
        __classPrivateFieldSet(this, _Stream_client, client, "f");
    }
    static fromSSEResponse(response, controller, client) {
        let consumed = false;
        const logger = client ? loggerFor(client) : console;
        async function* iterator() {
            if (consumed) {
                throw new error_KernelError('Cannot iterate over a consumed stream, use `.tee()` to split the stream.');
            }
            consumed = true;
            let done = false;
            try {
                for await (const sse of _iterSSEMessages(response, controller)) {
                    try {
                        yield JSON.parse(sse.data);
                    }
                    catch (e) {
                        logger.error(`Could not parse message into JSON:`, sse.data);
                        logger.error(`From chunk:`, sse.raw);
                        throw e;
                    }
                }
                done = true;
            }
            catch (e) {
                // If the user calls `stream.controller.abort()`, we should exit without throwing.
                if (isAbortError(e))
                    return;
                throw e;
            }
            finally {
                // If the user `break`s, abort the ongoing request.
                if (!done)
                    controller.abort();
            }
        }
        return new Stream(iterator, controller, client);
    }
    /**
     * Generates a Stream from a newline-separated ReadableStream
     * where each item is a JSON value.
     */
    static fromReadableStream(readableStream, controller, client) {
        let consumed = false;
        async function* iterLines() {
            const lineDecoder = new LineDecoder();
            const iter = ReadableStreamToAsyncIterable(readableStream);
            for await (const chunk of iter) {
                for (const line of lineDecoder.decode(chunk)) {
                    yield line;
                }
            }
            for (const line of lineDecoder.flush()) {
                yield line;
            }
        }
        async function* iterator() {
            if (consumed) {
                throw new error_KernelError('Cannot iterate over a consumed stream, use `.tee()` to split the stream.');
            }
            consumed = true;
            let done = false;
            try {
                for await (const line of iterLines()) {
                    if (done)
                        continue;
                    if (line)
                        yield JSON.parse(line);
                }
                done = true;
            }
            catch (e) {
                // If the user calls `stream.controller.abort()`, we should exit without throwing.
                if (isAbortError(e))
                    return;
                throw e;
            }
            finally {
                // If the user `break`s, abort the ongoing request.
                if (!done)
                    controller.abort();
            }
        }
        return new Stream(iterator, controller, client);
    }
    [(_Stream_client = new WeakMap(), Symbol.asyncIterator)]() {
        return this.iterator();
    }
    /**
     * Splits the stream into two streams which can be
     * independently read from at different speeds.
     */
    tee() {
        const left = [];
        const right = [];
        const iterator = this.iterator();
        const teeIterator = (queue) => {
            return {
                next: () => {
                    if (queue.length === 0) {
                        const result = iterator.next();
                        left.push(result);
                        right.push(result);
                    }
                    return queue.shift();
                },
            };
        };
        return [
            new Stream(() => teeIterator(left), this.controller, __classPrivateFieldGet(this, _Stream_client, "f")),
            new Stream(() => teeIterator(right), this.controller, __classPrivateFieldGet(this, _Stream_client, "f")),
        ];
    }
    /**
     * Converts this stream to a newline-separated ReadableStream of
     * JSON stringified values in the stream
     * which can be turned back into a Stream with `Stream.fromReadableStream()`.
     */
    toReadableStream() {
        const self = this;
        let iter;
        return makeReadableStream({
            async start() {
                iter = self[Symbol.asyncIterator]();
            },
            async pull(ctrl) {
                try {
                    const { value, done } = await iter.next();
                    if (done)
                        return ctrl.close();
                    const bytes = encodeUTF8(JSON.stringify(value) + '\n');
                    ctrl.enqueue(bytes);
                }
                catch (err) {
                    ctrl.error(err);
                }
            },
            async cancel() {
                await iter.return?.();
            },
        });
    }
}
async function* _iterSSEMessages(response, controller) {
    if (!response.body) {
        controller.abort();
        if (typeof globalThis.navigator !== 'undefined' &&
            globalThis.navigator.product === 'ReactNative') {
            throw new error_KernelError(`The default react-native fetch implementation does not support streaming. Please use expo/fetch: https://docs.expo.dev/versions/latest/sdk/expo/#expofetch-api`);
        }
        throw new error_KernelError(`Attempted to iterate over a response with no body`);
    }
    const sseDecoder = new SSEDecoder();
    const lineDecoder = new LineDecoder();
    const iter = ReadableStreamToAsyncIterable(response.body);
    for await (const sseChunk of iterSSEChunks(iter)) {
        for (const line of lineDecoder.decode(sseChunk)) {
            const sse = sseDecoder.decode(line);
            if (sse)
                yield sse;
        }
    }
    for (const line of lineDecoder.flush()) {
        const sse = sseDecoder.decode(line);
        if (sse)
            yield sse;
    }
}
/**
 * Given an async iterable iterator, iterates over it and yields full
 * SSE chunks, i.e. yields when a double new-line is encountered.
 */
async function* iterSSEChunks(iterator) {
    let data = new Uint8Array();
    for await (const chunk of iterator) {
        if (chunk == null) {
            continue;
        }
        const binaryChunk = chunk instanceof ArrayBuffer ? new Uint8Array(chunk)
            : typeof chunk === 'string' ? encodeUTF8(chunk)
                : chunk;
        let newData = new Uint8Array(data.length + binaryChunk.length);
        newData.set(data);
        newData.set(binaryChunk, data.length);
        data = newData;
        let patternIndex;
        while ((patternIndex = findDoubleNewlineIndex(data)) !== -1) {
            yield data.slice(0, patternIndex);
            data = data.slice(patternIndex);
        }
    }
    if (data.length > 0) {
        yield data;
    }
}
class SSEDecoder {
    constructor() {
        this.event = null;
        this.data = [];
        this.chunks = [];
    }
    decode(line) {
        if (line.endsWith('\r')) {
            line = line.substring(0, line.length - 1);
        }
        if (!line) {
            // empty line and we didn't previously encounter any messages
            if (!this.event && !this.data.length)
                return null;
            const sse = {
                event: this.event,
                data: this.data.join('\n'),
                raw: this.chunks,
            };
            this.event = null;
            this.data = [];
            this.chunks = [];
            return sse;
        }
        this.chunks.push(line);
        if (line.startsWith(':')) {
            return null;
        }
        let [fieldname, _, value] = partition(line, ':');
        if (value.startsWith(' ')) {
            value = value.substring(1);
        }
        if (fieldname === 'event') {
            this.event = value;
        }
        else if (fieldname === 'data') {
            this.data.push(value);
        }
        return null;
    }
}
function partition(str, delimiter) {
    const index = str.indexOf(delimiter);
    if (index !== -1) {
        return [str.substring(0, index), delimiter, str.substring(index + delimiter.length)];
    }
    return [str, '', ''];
}
//# sourceMappingURL=streaming.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/internal/parse.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.


async function defaultParseResponse(client, props) {
    const { response, requestLogID, retryOfRequestLogID, startTime } = props;
    const body = await (async () => {
        if (props.options.stream) {
            loggerFor(client).debug('response', response.status, response.url, response.headers, response.body);
            // Note: there is an invariant here that isn't represented in the type system
            // that if you set `stream: true` the response type must also be `Stream<T>`
            if (props.options.__streamClass) {
                return props.options.__streamClass.fromSSEResponse(response, props.controller, client);
            }
            return Stream.fromSSEResponse(response, props.controller, client);
        }
        // fetch refuses to read the body when the status code is 204.
        if (response.status === 204) {
            return null;
        }
        if (props.options.__binaryResponse) {
            return response;
        }
        const contentType = response.headers.get('content-type');
        const mediaType = contentType?.split(';')[0]?.trim();
        const isJSON = mediaType?.includes('application/json') || mediaType?.endsWith('+json');
        if (isJSON) {
            const contentLength = response.headers.get('content-length');
            if (contentLength === '0') {
                // if there is no content we can't do anything
                return undefined;
            }
            const json = await response.json();
            return json;
        }
        const text = await response.text();
        return text;
    })();
    loggerFor(client).debug(`[${requestLogID}] response parsed`, formatRequestDetails({
        retryOfRequestLogID,
        url: response.url,
        status: response.status,
        body,
        durationMs: Date.now() - startTime,
    }));
    return body;
}
//# sourceMappingURL=parse.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/core/api-promise.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.
var _APIPromise_client;


/**
 * A subclass of `Promise` providing additional helper methods
 * for interacting with the SDK.
 */
class APIPromise extends Promise {
    constructor(client, responsePromise, parseResponse = defaultParseResponse) {
        super((resolve) => {
            // this is maybe a bit weird but this has to be a no-op to not implicitly
            // parse the response body; instead .then, .catch, .finally are overridden
            // to parse the response
            resolve(null);
        });
        this.responsePromise = responsePromise;
        this.parseResponse = parseResponse;
        _APIPromise_client.set(this, void 0);
        __classPrivateFieldSet(this, _APIPromise_client, client, "f");
    }
    _thenUnwrap(transform) {
        return new APIPromise(__classPrivateFieldGet(this, _APIPromise_client, "f"), this.responsePromise, async (client, props) => transform(await this.parseResponse(client, props), props));
    }
    /**
     * Gets the raw `Response` instance instead of parsing the response
     * data.
     *
     * If you want to parse the response body but still get the `Response`
     * instance, you can use {@link withResponse()}.
     *
     * 👋 Getting the wrong TypeScript type for `Response`?
     * Try setting `"moduleResolution": "NodeNext"` or add `"lib": ["DOM"]`
     * to your `tsconfig.json`.
     */
    asResponse() {
        return this.responsePromise.then((p) => p.response);
    }
    /**
     * Gets the parsed response data and the raw `Response` instance.
     *
     * If you just want to get the raw `Response` instance without parsing it,
     * you can use {@link asResponse()}.
     *
     * 👋 Getting the wrong TypeScript type for `Response`?
     * Try setting `"moduleResolution": "NodeNext"` or add `"lib": ["DOM"]`
     * to your `tsconfig.json`.
     */
    async withResponse() {
        const [data, response] = await Promise.all([this.parse(), this.asResponse()]);
        return { data, response };
    }
    parse() {
        if (!this.parsedPromise) {
            this.parsedPromise = this.responsePromise.then((data) => this.parseResponse(__classPrivateFieldGet(this, _APIPromise_client, "f"), data));
        }
        return this.parsedPromise;
    }
    then(onfulfilled, onrejected) {
        return this.parse().then(onfulfilled, onrejected);
    }
    catch(onrejected) {
        return this.parse().catch(onrejected);
    }
    finally(onfinally) {
        return this.parse().finally(onfinally);
    }
}
_APIPromise_client = new WeakMap();
//# sourceMappingURL=api-promise.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/core/pagination.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.
var _AbstractPage_client;





class AbstractPage {
    constructor(client, response, body, options) {
        _AbstractPage_client.set(this, void 0);
        __classPrivateFieldSet(this, _AbstractPage_client, client, "f");
        this.options = options;
        this.response = response;
        this.body = body;
    }
    hasNextPage() {
        const items = this.getPaginatedItems();
        if (!items.length)
            return false;
        return this.nextPageRequestOptions() != null;
    }
    async getNextPage() {
        const nextOptions = this.nextPageRequestOptions();
        if (!nextOptions) {
            throw new error_KernelError('No next page expected; please check `.hasNextPage()` before calling `.getNextPage()`.');
        }
        return await __classPrivateFieldGet(this, _AbstractPage_client, "f").requestAPIList(this.constructor, nextOptions);
    }
    async *iterPages() {
        let page = this;
        yield page;
        while (page.hasNextPage()) {
            page = await page.getNextPage();
            yield page;
        }
    }
    async *[(_AbstractPage_client = new WeakMap(), Symbol.asyncIterator)]() {
        for await (const page of this.iterPages()) {
            for (const item of page.getPaginatedItems()) {
                yield item;
            }
        }
    }
}
/**
 * This subclass of Promise will resolve to an instantiated Page once the request completes.
 *
 * It also implements AsyncIterable to allow auto-paginating iteration on an unawaited list call, eg:
 *
 *    for await (const item of client.items.list()) {
 *      console.log(item)
 *    }
 */
class PagePromise extends APIPromise {
    constructor(client, request, Page) {
        super(client, request, async (client, props) => new Page(client, props.response, await defaultParseResponse(client, props), props.options));
    }
    /**
     * Allow auto-paginating iteration on an unawaited list call, eg:
     *
     *    for await (const item of client.items.list()) {
     *      console.log(item)
     *    }
     */
    async *[Symbol.asyncIterator]() {
        const page = await this;
        for await (const item of page) {
            yield item;
        }
    }
}
class PageTokenPagination extends AbstractPage {
    constructor(client, response, body, options) {
        super(client, response, body, options);
        this.items = body || [];
        this.next_page_token = this.response.headers.get('x-next-page-token') ?? null;
        this.has_more = maybeCoerceBoolean(this.response.headers.get('x-has-more')) ?? null;
    }
    getPaginatedItems() {
        return this.items ?? [];
    }
    hasNextPage() {
        if (this.has_more === false) {
            return false;
        }
        return super.hasNextPage();
    }
    nextPageRequestOptions() {
        const cursor = this.next_page_token;
        if (!cursor) {
            return null;
        }
        return {
            ...this.options,
            query: {
                ...maybeObj(this.options.query),
                page_token: cursor,
            },
        };
    }
}
class OffsetPagination extends AbstractPage {
    constructor(client, response, body, options) {
        super(client, response, body, options);
        this.items = body || [];
        this.has_more = maybeCoerceBoolean(this.response.headers.get('x-has-more')) ?? null;
        this.next_offset = maybeCoerceInteger(this.response.headers.get('x-next-offset')) ?? null;
    }
    getPaginatedItems() {
        return this.items ?? [];
    }
    hasNextPage() {
        if (this.has_more === false) {
            return false;
        }
        return super.hasNextPage();
    }
    nextPageRequestOptions() {
        // X-Next-Offset is the absolute start of the next page, or 0 on the last
        // page (the API's stop sentinel). The old code added the current page
        // length on top, skipping a full page per iteration. Only a positive
        // offset advances; 0 is a value the server affirmatively sent to mean
        // "no more", so we stop on it (matching the Go SDK pager).
        const offset = this.next_offset;
        if (offset == null) {
            if (this.has_more) {
                throw new error_KernelError('Server reported X-Has-More: true without an X-Next-Offset header; refusing to silently truncate pagination');
            }
            return null;
        }
        if (offset === 0) {
            return null;
        }
        return {
            ...this.options,
            query: {
                ...maybeObj(this.options.query),
                offset,
            },
        };
    }
}
//# sourceMappingURL=pagination.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/internal/uploads.mjs

const checkFileSupport = () => {
    if (typeof File === 'undefined') {
        const { process } = globalThis;
        const isOldNode = typeof process?.versions?.node === 'string' && parseInt(process.versions.node.split('.')) < 20;
        throw new Error('`File` is not defined as a global, which is required for file uploads.' +
            (isOldNode ?
                " Update to Node 20 LTS or newer, or set `globalThis.File` to `import('node:buffer').File`."
                : ''));
    }
};
/**
 * Construct a `File` instance. This is used to ensure a helpful error is thrown
 * for environments that don't define a global `File` yet.
 */
function makeFile(fileBits, fileName, options) {
    checkFileSupport();
    return new File(fileBits, fileName ?? 'unknown_file', options);
}
function getName(value) {
    return (((typeof value === 'object' &&
        value !== null &&
        (('name' in value && value.name && String(value.name)) ||
            ('url' in value && value.url && String(value.url)) ||
            ('filename' in value && value.filename && String(value.filename)) ||
            ('path' in value && value.path && String(value.path)))) ||
        '')
        .split(/[\\/]/)
        .pop() || undefined);
}
const isAsyncIterable = (value) => value != null && typeof value === 'object' && typeof value[Symbol.asyncIterator] === 'function';
/**
 * Returns a multipart/form-data request if any part of the given request body contains a File / Blob value.
 * Otherwise returns the request as is.
 */
const maybeMultipartFormRequestOptions = async (opts, fetch) => {
    if (!hasUploadableValue(opts.body))
        return opts;
    return { ...opts, body: await createForm(opts.body, fetch) };
};
const multipartFormRequestOptions = async (opts, fetch) => {
    return { ...opts, body: await createForm(opts.body, fetch) };
};
const supportsFormDataMap = /* @__PURE__ */ new WeakMap();
/**
 * node-fetch doesn't support the global FormData object in recent node versions. Instead of sending
 * properly-encoded form data, it just stringifies the object, resulting in a request body of "[object FormData]".
 * This function detects if the fetch function provided supports the global FormData object to avoid
 * confusing error messages later on.
 */
function supportsFormData(fetchObject) {
    const fetch = typeof fetchObject === 'function' ? fetchObject : fetchObject.fetch;
    const cached = supportsFormDataMap.get(fetch);
    if (cached)
        return cached;
    const promise = (async () => {
        try {
            const FetchResponse = ('Response' in fetch ?
                fetch.Response
                : (await fetch('data:,')).constructor);
            const data = new FormData();
            if (data.toString() === (await new FetchResponse(data).text())) {
                return false;
            }
            return true;
        }
        catch {
            // avoid false negatives
            return true;
        }
    })();
    supportsFormDataMap.set(fetch, promise);
    return promise;
}
const createForm = async (body, fetch) => {
    if (!(await supportsFormData(fetch))) {
        throw new TypeError('The provided fetch function does not support file uploads with the current global FormData class.');
    }
    const form = new FormData();
    await Promise.all(Object.entries(body || {}).map(([key, value]) => addFormValue(form, key, value)));
    return form;
};
// We check for Blob not File because Bun.File doesn't inherit from File,
// but they both inherit from Blob and have a `name` property at runtime.
const isNamedBlob = (value) => value instanceof Blob && 'name' in value;
const isUploadable = (value) => typeof value === 'object' &&
    value !== null &&
    (value instanceof Response || isAsyncIterable(value) || isNamedBlob(value));
const hasUploadableValue = (value) => {
    if (isUploadable(value))
        return true;
    if (Array.isArray(value))
        return value.some(hasUploadableValue);
    if (value && typeof value === 'object') {
        for (const k in value) {
            if (hasUploadableValue(value[k]))
                return true;
        }
    }
    return false;
};
const addFormValue = async (form, key, value) => {
    if (value === undefined)
        return;
    if (value == null) {
        throw new TypeError(`Received null for "${key}"; to pass null in FormData, you must use the string 'null'`);
    }
    // TODO: make nested formats configurable
    if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean') {
        form.append(key, String(value));
    }
    else if (value instanceof Response) {
        form.append(key, makeFile([await value.blob()], getName(value)));
    }
    else if (isAsyncIterable(value)) {
        form.append(key, makeFile([await new Response(ReadableStreamFrom(value)).blob()], getName(value)));
    }
    else if (isNamedBlob(value)) {
        form.append(key, value, getName(value));
    }
    else if (Array.isArray(value)) {
        await Promise.all(value.map((entry, i) => addFormValue(form, `${key}[${i}]`, entry)));
    }
    else if (typeof value === 'object') {
        // Special case: env_vars should always be flattened for backward compatibility
        // with APIs that expect env_vars[KEY] format
        const shouldAlwaysFlatten = key === 'env_vars';
        // If the object doesn't contain any uploadable values,
        // serialize it as JSON instead of flattening it into bracketed keys.
        // This handles fields with contentType: application/json in the OpenAPI spec.
        if (!shouldAlwaysFlatten && !hasUploadableValue(value)) {
            // Filter out undefined values to check if object has any actual content
            const entries = Object.entries(value).filter(([_, v]) => v !== undefined);
            if (entries.length > 0) {
                form.append(key, JSON.stringify(value));
            }
            // If all properties are undefined, don't add anything to the form
        }
        else {
            // Flatten objects that:
            // - Contain uploadable values (files/blobs), or
            // - Are explicitly marked to always flatten (like env_vars)
            await Promise.all(Object.entries(value).map(([name, prop]) => addFormValue(form, `${key}[${name}]`, prop)));
        }
    }
    else {
        throw new TypeError(`Invalid value given to form, expected a string, number, boolean, object, Array, File or Blob but got ${value} instead`);
    }
};
//# sourceMappingURL=uploads.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/internal/to-file.mjs


/**
 * This check adds the arrayBuffer() method type because it is available and used at runtime
 */
const isBlobLike = (value) => value != null &&
    typeof value === 'object' &&
    typeof value.size === 'number' &&
    typeof value.type === 'string' &&
    typeof value.text === 'function' &&
    typeof value.slice === 'function' &&
    typeof value.arrayBuffer === 'function';
/**
 * This check adds the arrayBuffer() method type because it is available and used at runtime
 */
const isFileLike = (value) => value != null &&
    typeof value === 'object' &&
    typeof value.name === 'string' &&
    typeof value.lastModified === 'number' &&
    isBlobLike(value);
const isResponseLike = (value) => value != null &&
    typeof value === 'object' &&
    typeof value.url === 'string' &&
    typeof value.blob === 'function';
/**
 * Helper for creating a {@link File} to pass to an SDK upload method from a variety of different data formats
 * @param value the raw content of the file. Can be an {@link Uploadable}, BlobLikePart, or AsyncIterable of BlobLikeParts
 * @param {string=} name the name of the file. If omitted, toFile will try to determine a file name from bits if possible
 * @param {Object=} options additional properties
 * @param {string=} options.type the MIME type of the content
 * @param {number=} options.lastModified the last modified timestamp
 * @returns a {@link File} with the given properties
 */
async function toFile(value, name, options) {
    checkFileSupport();
    // If it's a promise, resolve it.
    value = await value;
    // If we've been given a `File` we don't need to do anything
    if (isFileLike(value)) {
        if (value instanceof File) {
            return value;
        }
        return makeFile([await value.arrayBuffer()], value.name);
    }
    if (isResponseLike(value)) {
        const blob = await value.blob();
        name || (name = new URL(value.url).pathname.split(/[\\/]/).pop());
        return makeFile(await getBytes(blob), name, options);
    }
    const parts = await getBytes(value);
    name || (name = getName(value));
    if (!options?.type) {
        const type = parts.find((part) => typeof part === 'object' && 'type' in part && part.type);
        if (typeof type === 'string') {
            options = { ...options, type };
        }
    }
    return makeFile(parts, name, options);
}
async function getBytes(value) {
    let parts = [];
    if (typeof value === 'string' ||
        ArrayBuffer.isView(value) || // includes Uint8Array, Buffer, etc.
        value instanceof ArrayBuffer) {
        parts.push(value);
    }
    else if (isBlobLike(value)) {
        parts.push(value instanceof Blob ? value : await value.arrayBuffer());
    }
    else if (isAsyncIterable(value) // includes Readable, ReadableStream, etc.
    ) {
        for await (const chunk of value) {
            parts.push(...(await getBytes(chunk))); // TODO, consider validating?
        }
    }
    else {
        const constructor = value?.constructor?.name;
        throw new Error(`Unexpected data type: ${typeof value}${constructor ? `; constructor: ${constructor}` : ''}${propsForError(value)}`);
    }
    return parts;
}
function propsForError(value) {
    if (typeof value !== 'object' || value === null)
        return '';
    const props = Object.getOwnPropertyNames(value);
    return `; props: [${props.map((p) => `"${p}"`).join(', ')}]`;
}
//# sourceMappingURL=to-file.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/core/uploads.mjs

//# sourceMappingURL=uploads.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/core/resource.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.
class APIResource {
    constructor(client) {
        this._client = client;
    }
}
//# sourceMappingURL=resource.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/internal/headers.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.

const brand_privateNullableHeaders = /* @__PURE__ */ Symbol('brand.privateNullableHeaders');
function* iterateHeaders(headers) {
    if (!headers)
        return;
    if (brand_privateNullableHeaders in headers) {
        const { values, nulls } = headers;
        yield* values.entries();
        for (const name of nulls) {
            yield [name, null];
        }
        return;
    }
    let shouldClear = false;
    let iter;
    if (headers instanceof Headers) {
        iter = headers.entries();
    }
    else if (isReadonlyArray(headers)) {
        iter = headers;
    }
    else {
        shouldClear = true;
        iter = Object.entries(headers ?? {});
    }
    for (let row of iter) {
        const name = row[0];
        if (typeof name !== 'string')
            throw new TypeError('expected header name to be a string');
        const values = isReadonlyArray(row[1]) ? row[1] : [row[1]];
        let didClear = false;
        for (const value of values) {
            if (value === undefined)
                continue;
            // Objects keys always overwrite older headers, they never append.
            // Yield a null to clear the header before adding the new values.
            if (shouldClear && !didClear) {
                didClear = true;
                yield [name, null];
            }
            yield [name, value];
        }
    }
}
const buildHeaders = (newHeaders) => {
    const targetHeaders = new Headers();
    const nullHeaders = new Set();
    for (const headers of newHeaders) {
        const seenHeaders = new Set();
        for (const [name, value] of iterateHeaders(headers)) {
            const lowerName = name.toLowerCase();
            if (!seenHeaders.has(lowerName)) {
                targetHeaders.delete(name);
                seenHeaders.add(lowerName);
            }
            if (value === null) {
                targetHeaders.delete(name);
                nullHeaders.add(lowerName);
            }
            else {
                targetHeaders.append(name, value);
                nullHeaders.delete(lowerName);
            }
        }
    }
    return { [brand_privateNullableHeaders]: true, values: targetHeaders, nulls: nullHeaders };
};
const isEmptyHeaders = (headers) => {
    for (const _ of iterateHeaders(headers))
        return false;
    return true;
};
//# sourceMappingURL=headers.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/internal/utils/path.mjs

/**
 * Percent-encode everything that isn't safe to have in a path without encoding safe chars.
 *
 * Taken from https://datatracker.ietf.org/doc/html/rfc3986#section-3.3:
 * > unreserved  = ALPHA / DIGIT / "-" / "." / "_" / "~"
 * > sub-delims  = "!" / "$" / "&" / "'" / "(" / ")" / "*" / "+" / "," / ";" / "="
 * > pchar       = unreserved / pct-encoded / sub-delims / ":" / "@"
 */
function encodeURIPath(str) {
    return str.replace(/[^A-Za-z0-9\-._~!$&'()*+,;=:@]+/g, encodeURIComponent);
}
const EMPTY = /* @__PURE__ */ Object.freeze(/* @__PURE__ */ Object.create(null));
const createPathTagFunction = (pathEncoder = encodeURIPath) => function path(statics, ...params) {
    // If there are no params, no processing is needed.
    if (statics.length === 1)
        return statics[0];
    let postPath = false;
    const invalidSegments = [];
    const path = statics.reduce((previousValue, currentValue, index) => {
        if (/[?#]/.test(currentValue)) {
            postPath = true;
        }
        const value = params[index];
        let encoded = (postPath ? encodeURIComponent : pathEncoder)('' + value);
        if (index !== params.length &&
            (value == null ||
                (typeof value === 'object' &&
                    // handle values from other realms
                    value.toString ===
                        Object.getPrototypeOf(Object.getPrototypeOf(value.hasOwnProperty ?? EMPTY) ?? EMPTY)
                            ?.toString))) {
            encoded = value + '';
            invalidSegments.push({
                start: previousValue.length + currentValue.length,
                length: encoded.length,
                error: `Value of type ${Object.prototype.toString
                    .call(value)
                    .slice(8, -1)} is not a valid path parameter`,
            });
        }
        return previousValue + currentValue + (index === params.length ? '' : encoded);
    }, '');
    const pathOnly = path.split(/[?#]/, 1)[0];
    const invalidSegmentPattern = /(?<=^|\/)(?:\.|%2e){1,2}(?=\/|$)/gi;
    let match;
    // Find all invalid segments
    while ((match = invalidSegmentPattern.exec(pathOnly)) !== null) {
        invalidSegments.push({
            start: match.index,
            length: match[0].length,
            error: `Value "${match[0]}" can\'t be safely passed as a path parameter`,
        });
    }
    invalidSegments.sort((a, b) => a.start - b.start);
    if (invalidSegments.length > 0) {
        let lastEnd = 0;
        const underline = invalidSegments.reduce((acc, segment) => {
            const spaces = ' '.repeat(segment.start - lastEnd);
            const arrows = '^'.repeat(segment.length);
            lastEnd = segment.start + segment.length;
            return acc + spaces + arrows;
        }, '');
        throw new error_KernelError(`Path parameters result in path with invalid segments:\n${invalidSegments
            .map((e) => e.error)
            .join('\n')}\n${path}\n${underline}`);
    }
    return path;
};
/**
 * URI-encodes path params and ensures no unsafe /./ or /../ path segments are introduced.
 */
const path = /* @__PURE__ */ createPathTagFunction(encodeURIPath);
//# sourceMappingURL=path.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/resources/api-keys.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.




/**
 * Create and manage API keys for organization and project-scoped access.
 */
class APIKeys extends APIResource {
    /**
     * Create a new API key within the authenticated organization.
     *
     * @example
     * ```ts
     * const createdAPIKey = await client.apiKeys.create({
     *   name: 'staging',
     * });
     * ```
     */
    create(body, options) {
        return this._client.post('/org/api_keys', { body, ...options });
    }
    /**
     * Retrieve an API key by ID for the authenticated organization. API keys are
     * masked.
     *
     * @example
     * ```ts
     * const apiKey = await client.apiKeys.retrieve('id');
     * ```
     */
    retrieve(id, query = {}, options) {
        return this._client.get(path `/org/api_keys/${id}`, { query, ...options });
    }
    /**
     * Update an API key's name.
     *
     * @example
     * ```ts
     * const apiKey = await client.apiKeys.update('id', {
     *   name: 'new-api-name',
     * });
     * ```
     */
    update(id, body, options) {
        return this._client.patch(path `/org/api_keys/${id}`, { body, ...options });
    }
    /**
     * List API keys for the authenticated organization. API keys are masked.
     *
     * @example
     * ```ts
     * // Automatically fetches more pages as needed.
     * for await (const apiKey of client.apiKeys.list()) {
     *   // ...
     * }
     * ```
     */
    list(query = {}, options) {
        return this._client.getAPIList('/org/api_keys', (OffsetPagination), { query, ...options });
    }
    /**
     * Delete an API key. A key cannot delete itself; use a different key to delete
     * this one.
     *
     * @example
     * ```ts
     * await client.apiKeys.delete('id');
     * ```
     */
    delete(id, options) {
        return this._client.delete(path `/org/api_keys/${id}`, {
            ...options,
            headers: buildHeaders([{ Accept: '*/*' }, options?.headers]),
        });
    }
    /**
     * Rotate an API key. Issues a new key that copies the name and project of the
     * rotated key, and schedules the rotated key to expire after a grace period so
     * in-flight callers can swap over. The new plaintext key is returned once.
     *
     * @example
     * ```ts
     * const createdAPIKey = await client.apiKeys.rotate('id');
     * ```
     */
    rotate(id, body = {}, options) {
        return this._client.post(path `/org/api_keys/${id}/rotate`, { body, ...options });
    }
}
//# sourceMappingURL=api-keys.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/resources/apps.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.


/**
 * List applications and versions.
 */
class Apps extends APIResource {
    /**
     * List applications. Optionally filter by app name and/or version label.
     */
    list(query = {}, options) {
        return this._client.getAPIList('/apps', (OffsetPagination), { query, ...options });
    }
}
//# sourceMappingURL=apps.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/lib/audit-log-download.mjs

const DEFAULT_MAX_TRANSFER_RETRIES = 6;
const MAX_CHUNK_ROWS = 50000;
const MAX_RETRY_DELAY_MS = 8000;
class AuditLogDownloadError extends error_KernelError {
}
async function downloadAuditLogs(fetchChunk, query, destination, defaultTimeout, options = {}) {
    if (!destination || typeof destination.write !== 'function') {
        throw new TypeError('audit log download destination must provide write()');
    }
    const { onProgress, maxTransferRetries = DEFAULT_MAX_TRANSFER_RETRIES, ...requestOptions } = options;
    if (!Number.isInteger(maxTransferRetries) || maxTransferRetries < 0) {
        throw new TypeError('maxTransferRetries must be a non-negative integer');
    }
    const timeout = requestOptions.timeout ?? defaultTimeout;
    let cursor;
    const result = { bytesWritten: 0, chunks: 0, rows: 0 };
    const seenCursors = new Set();
    while (true) {
        const chunk = await fetchVerifiedChunk(fetchChunk, cursor ? { ...query, cursor } : query, requestOptions, maxTransferRetries, timeout);
        const { nextCursor, hasMore, rows } = parseChunkHeaders(chunk.headers, cursor);
        if (hasMore && nextCursor) {
            if (seenCursors.has(nextCursor)) {
                throw new AuditLogDownloadError('response repeated X-Next-Cursor header');
            }
            seenCursors.add(nextCursor);
        }
        await writeChunk(destination, chunk.body);
        cursor = nextCursor;
        result.bytesWritten += chunk.body.byteLength;
        result.chunks += 1;
        result.rows += rows;
        if (onProgress) {
            await onProgress({ ...result, chunkRows: rows });
        }
        if (!hasMore) {
            return result;
        }
    }
}
async function fetchVerifiedChunk(fetchChunk, query, options, maxTransferRetries, timeout) {
    for (let retries = 0;; retries += 1) {
        const controller = new AbortController();
        const onAbort = () => controller.abort();
        if (options.signal?.aborted) {
            controller.abort();
        }
        else {
            options.signal?.addEventListener('abort', onAbort, { once: true });
        }
        let response;
        try {
            response = await fetchChunk(query, { ...options, signal: controller.signal });
        }
        catch (error) {
            options.signal?.removeEventListener('abort', onAbort);
            throw error;
        }
        let bodyTimedOut = false;
        const timer = setTimeout(() => {
            bodyTimedOut = true;
            controller.abort();
        }, timeout);
        try {
            const body = new Uint8Array(await response.arrayBuffer());
            clearTimeout(timer);
            if (options.signal?.aborted) {
                throw new APIUserAbortError();
            }
            if (bodyTimedOut) {
                throw new APIConnectionTimeoutError();
            }
            const expected = response.headers.get('x-content-sha256');
            if (!expected) {
                throw new AuditLogDownloadError('response missing X-Content-Sha256 header');
            }
            const actual = await sha256Hex(body);
            if (options.signal?.aborted) {
                throw new APIUserAbortError();
            }
            if (actual !== expected) {
                throw new AuditLogDownloadError(`audit log chunk checksum mismatch (got ${actual}, want ${expected})`);
            }
            return { body, headers: response.headers };
        }
        catch (error) {
            if (options.signal?.aborted && !(error instanceof APIUserAbortError)) {
                error = new APIUserAbortError();
            }
            else if (bodyTimedOut) {
                error = new APIConnectionTimeoutError();
            }
            if (retries === maxTransferRetries || error instanceof APIUserAbortError) {
                throw error;
            }
            await retryDelay(retries + 1, options.signal);
        }
        finally {
            clearTimeout(timer);
            options.signal?.removeEventListener('abort', onAbort);
        }
    }
}
function parseChunkHeaders(headers, currentCursor) {
    const hasMoreValue = headers.get('x-has-more');
    if (hasMoreValue !== 'true' && hasMoreValue !== 'false') {
        throw new AuditLogDownloadError('response missing or invalid X-Has-More header');
    }
    const hasMore = hasMoreValue === 'true';
    const rowCount = headers.get('x-row-count');
    if (rowCount === null || !/^[0-9]+$/.test(rowCount)) {
        throw new AuditLogDownloadError('response missing or invalid X-Row-Count header');
    }
    const rows = Number(rowCount);
    if (!Number.isSafeInteger(rows) || rows > MAX_CHUNK_ROWS) {
        throw new AuditLogDownloadError('response missing or invalid X-Row-Count header');
    }
    const nextCursor = headers.get('x-next-cursor') || undefined;
    if (hasMore && (!nextCursor || nextCursor === currentCursor)) {
        throw new AuditLogDownloadError('response has invalid X-Next-Cursor header');
    }
    if (!hasMore && nextCursor) {
        throw new AuditLogDownloadError('response returned a cursor after the final chunk');
    }
    return { rows, nextCursor, hasMore };
}
async function sha256Hex(body) {
    const digest = await globalThis.crypto.subtle.digest('SHA-256', body);
    return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
async function retryDelay(attempt, signal) {
    const delay = Math.min(1000 * 2 ** (attempt - 1), MAX_RETRY_DELAY_MS);
    await new Promise((resolve, reject) => {
        if (signal?.aborted) {
            reject(new APIUserAbortError());
            return;
        }
        const onAbort = () => {
            clearTimeout(timer);
            reject(new APIUserAbortError());
        };
        const timer = setTimeout(() => {
            signal?.removeEventListener('abort', onAbort);
            resolve();
        }, delay);
        signal?.addEventListener('abort', onAbort, { once: true });
    });
}
async function writeChunk(destination, body) {
    let offset = 0;
    while (offset < body.byteLength) {
        const result = await destination.write(offset === 0 ? body : body.subarray(offset));
        if (typeof result === 'number') {
            offset += validateWriteCount(result, body.byteLength - offset);
            continue;
        }
        if (result && typeof result === 'object' && 'bytesWritten' in result) {
            const bytesWritten = result.bytesWritten;
            offset += validateWriteCount(bytesWritten, body.byteLength - offset);
            continue;
        }
        return;
    }
}
function validateWriteCount(value, remaining) {
    if (!Number.isSafeInteger(value) || value <= 0 || value > remaining) {
        throw new AuditLogDownloadError('audit log download destination performed a short write');
    }
    return value;
}
//# sourceMappingURL=audit-log-download.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/resources/audit-logs.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.




/**
 * Read audit log records for the authenticated organization.
 */
class AuditLogs extends APIResource {
    /**
     * API for searching audit logs. Limited to at most 30 day search, returns up to
     * 100 records per page. Not recommended for bulk export.
     */
    list(query, options) {
        return this._client.getAPIList('/audit-logs', (PageTokenPagination), { query, ...options });
    }
    /**
     * Download an organization's audit log records for a time range as a file, for
     * archival, compliance, or offline analysis. For interactive browsing, use GET
     * /audit-logs.
     */
    exportChunk(query, options) {
        return this._client.get('/audit-logs/export/chunk', {
            query,
            ...options,
            headers: buildHeaders([{ Accept: 'application/octet-stream' }, options?.headers]),
            __binaryResponse: true,
        });
    }
    /**
     * Download a complete gzip-compressed JSON Lines audit log export to a writable
     * destination. The SDK verifies every chunk and retries transient transfer
     * failures. It does not close the destination. If the download fails, the
     * destination may contain a partial export; use a temporary file and atomic
     * rename when the completed export must be published atomically.
     */
    download(query, destination, options) {
        return downloadAuditLogs((chunkQuery, chunkOptions) => this.exportChunk(chunkQuery, chunkOptions), query, destination, this._client.timeout, options);
    }
}
//# sourceMappingURL=audit-logs.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/resources/auth/connections.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.




/**
 * Create and manage auth connections for automated credential capture and login.
 */
class Connections extends APIResource {
    /**
     * Creates an auth connection for a profile and domain combination. If the provided
     * profile_name does not exist, it is created automatically. Returns 409 Conflict
     * if an auth connection already exists for the given profile and domain.
     *
     * @example
     * ```ts
     * const managedAuth = await client.auth.connections.create({
     *   domain: 'netflix.com',
     *   profile_name: 'user-123',
     * });
     * ```
     */
    create(body, options) {
        return this._client.post('/auth/connections', { body, ...options });
    }
    /**
     * Retrieve an auth connection by its ID. Includes current flow state if a login is
     * in progress.
     *
     * @example
     * ```ts
     * const managedAuth = await client.auth.connections.retrieve(
     *   'id',
     * );
     * ```
     */
    retrieve(id, options) {
        return this._client.get(path `/auth/connections/${id}`, options);
    }
    /**
     * Update an auth connection's configuration. Only the fields provided will be
     * updated.
     *
     * @example
     * ```ts
     * const managedAuth = await client.auth.connections.update(
     *   'id',
     * );
     * ```
     */
    update(id, body, options) {
        return this._client.patch(path `/auth/connections/${id}`, { body, ...options });
    }
    /**
     * List auth connections with optional filters for profile_name and domain.
     *
     * @example
     * ```ts
     * // Automatically fetches more pages as needed.
     * for await (const managedAuth of client.auth.connections.list()) {
     *   // ...
     * }
     * ```
     */
    list(query = {}, options) {
        return this._client.getAPIList('/auth/connections', (OffsetPagination), { query, ...options });
    }
    /**
     * Deletes an auth connection and terminates its workflow. This will:
     *
     * - Delete the auth connection record
     * - Terminate the Temporal workflow
     * - Cancel any in-progress login flows
     *
     * @example
     * ```ts
     * await client.auth.connections.delete('id');
     * ```
     */
    delete(id, options) {
        return this._client.delete(path `/auth/connections/${id}`, {
            ...options,
            headers: buildHeaders([{ Accept: '*/*' }, options?.headers]),
        });
    }
    /**
     * Establishes a Server-Sent Events (SSE) stream that delivers real-time login flow
     * state updates. The stream terminates automatically once the flow reaches a
     * terminal state (SUCCESS, FAILED, EXPIRED, CANCELED).
     *
     * @example
     * ```ts
     * const response = await client.auth.connections.follow('id');
     * ```
     */
    follow(id, options) {
        return this._client.get(path `/auth/connections/${id}/events`, {
            ...options,
            headers: buildHeaders([{ Accept: 'text/event-stream' }, options?.headers]),
            stream: true,
        });
    }
    /**
     * Starts a login flow for the auth connection. Returns immediately with a hosted
     * URL for the user to complete authentication, or triggers automatic re-auth if
     * credentials are stored.
     *
     * @example
     * ```ts
     * const loginResponse = await client.auth.connections.login(
     *   'id',
     * );
     * ```
     */
    login(id, body = {}, options) {
        return this._client.post(path `/auth/connections/${id}/login`, { body, ...options });
    }
    /**
     * Submits field values for the login form. Poll the auth connection to track
     * progress and get results.
     *
     * @example
     * ```ts
     * const submitFieldsResponse =
     *   await client.auth.connections.submit('id');
     * ```
     */
    submit(id, body, options) {
        return this._client.post(path `/auth/connections/${id}/submit`, { body, ...options });
    }
    /**
     * Returns a chronological timeline of events for an auth connection — login
     * attempts, automatic re-auth attempts, and health checks. Events are returned
     * newest-first.
     *
     * @example
     * ```ts
     * // Automatically fetches more pages as needed.
     * for await (const managedAuthTimelineEvent of client.auth.connections.timeline(
     *   'id',
     * )) {
     *   // ...
     * }
     * ```
     */
    timeline(id, query = {}, options) {
        return this._client.getAPIList(path `/auth/connections/${id}/timeline`, (OffsetPagination), { query, ...options });
    }
}
//# sourceMappingURL=connections.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/resources/auth/auth.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.



class Auth extends APIResource {
    constructor() {
        super(...arguments);
        this.connections = new Connections(this._client);
    }
}
Auth.Connections = Connections;
//# sourceMappingURL=auth.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/resources/browser-pools.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.




/**
 * Create and manage browser pools for acquiring and releasing browsers.
 */
class BrowserPools extends APIResource {
    /**
     * Create a new browser pool with the specified configuration and size. Pooled
     * browsers load their profile read-only: any save_changes on the profile is
     * ignored (not rejected), so pooled browsers never persist changes back to the
     * profile.
     *
     * @example
     * ```ts
     * const browserPool = await client.browserPools.create({
     *   size: 10,
     * });
     * ```
     */
    create(body, options) {
        return this._client.post('/browser_pools', { body, ...options });
    }
    /**
     * Retrieve details for a single browser pool by its ID or name.
     *
     * @example
     * ```ts
     * const browserPool = await client.browserPools.retrieve(
     *   'id_or_name',
     * );
     * ```
     */
    retrieve(idOrName, options) {
        return this._client.get(path `/browser_pools/${idOrName}`, options);
    }
    /**
     * Updates the configuration used to create browsers in the pool. As with creation,
     * save_changes on the pool profile is ignored (not rejected); pooled browsers
     * never persist changes back to the profile. To clear the profile reference, send
     * `profile: { "id": "" }`. Clearing the profile also disables
     * `refresh_on_profile_update`.
     *
     * @example
     * ```ts
     * const browserPool = await client.browserPools.update(
     *   'id_or_name',
     * );
     * ```
     */
    update(idOrName, body, options) {
        return this._client.patch(path `/browser_pools/${idOrName}`, { body, ...options });
    }
    /**
     * List browser pools in the resolved project.
     *
     * @example
     * ```ts
     * // Automatically fetches more pages as needed.
     * for await (const browserPool of client.browserPools.list()) {
     *   // ...
     * }
     * ```
     */
    list(query = {}, options) {
        return this._client.getAPIList('/browser_pools', (OffsetPagination), { query, ...options });
    }
    /**
     * Delete a browser pool and all browsers in it. By default, deletion is blocked if
     * browsers are currently leased. Use force=true to terminate leased browsers.
     *
     * @example
     * ```ts
     * await client.browserPools.delete('id_or_name');
     * ```
     */
    delete(idOrName, body = {}, options) {
        return this._client.delete(path `/browser_pools/${idOrName}`, {
            body,
            ...options,
            headers: buildHeaders([{ Accept: '*/*' }, options?.headers]),
        });
    }
    /**
     * Long-polling endpoint to acquire a browser from the pool. Returns immediately
     * when a browser is available, or returns 204 No Content when the poll times out.
     * The client should retry the request to continue waiting for a browser. The
     * acquired browser will use the pool's timeout_seconds for its idle timeout.
     *
     * @example
     * ```ts
     * const response = await client.browserPools.acquire(
     *   'id_or_name',
     * );
     * ```
     */
    acquire(idOrName, body, options) {
        return this._client.post(path `/browser_pools/${idOrName}/acquire`, { body, ...options });
    }
    /**
     * Destroys all idle browsers in the pool; leased browsers are not affected.
     *
     * @example
     * ```ts
     * await client.browserPools.flush('id_or_name');
     * ```
     */
    flush(idOrName, options) {
        return this._client.post(path `/browser_pools/${idOrName}/flush`, {
            ...options,
            headers: buildHeaders([{ Accept: '*/*' }, options?.headers]),
        });
    }
    /**
     * Release a browser back to the pool, optionally recreating the browser instance.
     *
     * @example
     * ```ts
     * await client.browserPools.release('id_or_name', {
     *   session_id: 'ts8iy3sg25ibheguyni2lg9t',
     * });
     * ```
     */
    release(idOrName, body, options) {
        return this._client.post(path `/browser_pools/${idOrName}/release`, {
            body,
            ...options,
            headers: buildHeaders([{ Accept: '*/*' }, options?.headers]),
        });
    }
}
//# sourceMappingURL=browser-pools.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/resources/browsers/computer.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.



/**
 * Control mouse, keyboard, and screen on the browser instance.
 */
class Computer extends APIResource {
    /**
     * Send an array of computer actions to execute in order on the browser instance.
     * Execution stops on the first error. This reduces network latency compared to
     * sending individual action requests.
     *
     * @example
     * ```ts
     * await client.browsers.computer.batch('id', {
     *   actions: [{ type: 'click_mouse' }],
     * });
     * ```
     */
    batch(id, body, options) {
        return this._client.post(path `/browsers/${id}/computer/batch`, {
            body,
            ...options,
            headers: buildHeaders([{ Accept: '*/*' }, options?.headers]),
        });
    }
    /**
     * Capture a screenshot of the browser instance
     *
     * @example
     * ```ts
     * const response =
     *   await client.browsers.computer.captureScreenshot('id');
     *
     * const content = await response.blob();
     * console.log(content);
     * ```
     */
    captureScreenshot(id, body = {}, options) {
        return this._client.post(path `/browsers/${id}/computer/screenshot`, {
            body,
            ...options,
            headers: buildHeaders([{ Accept: 'image/png' }, options?.headers]),
            __binaryResponse: true,
        });
    }
    /**
     * Simulate a mouse click action on the browser instance
     *
     * @example
     * ```ts
     * await client.browsers.computer.clickMouse('id', {
     *   x: 0,
     *   y: 0,
     * });
     * ```
     */
    clickMouse(id, body, options) {
        return this._client.post(path `/browsers/${id}/computer/click_mouse`, {
            body,
            ...options,
            headers: buildHeaders([{ Accept: '*/*' }, options?.headers]),
        });
    }
    /**
     * Drag the mouse along a path
     *
     * @example
     * ```ts
     * await client.browsers.computer.dragMouse('id', {
     *   path: [
     *     [0, 0],
     *     [0, 0],
     *   ],
     * });
     * ```
     */
    dragMouse(id, body, options) {
        return this._client.post(path `/browsers/${id}/computer/drag_mouse`, {
            body,
            ...options,
            headers: buildHeaders([{ Accept: '*/*' }, options?.headers]),
        });
    }
    /**
     * Get the current mouse cursor position on the browser instance
     *
     * @example
     * ```ts
     * const response =
     *   await client.browsers.computer.getMousePosition('id');
     * ```
     */
    getMousePosition(id, options) {
        return this._client.post(path `/browsers/${id}/computer/get_mouse_position`, options);
    }
    /**
     * Move the mouse cursor to the specified coordinates on the browser instance
     *
     * @example
     * ```ts
     * await client.browsers.computer.moveMouse('id', {
     *   x: 0,
     *   y: 0,
     * });
     * ```
     */
    moveMouse(id, body, options) {
        return this._client.post(path `/browsers/${id}/computer/move_mouse`, {
            body,
            ...options,
            headers: buildHeaders([{ Accept: '*/*' }, options?.headers]),
        });
    }
    /**
     * Press one or more keys on the host computer
     *
     * @example
     * ```ts
     * await client.browsers.computer.pressKey('id', {
     *   keys: ['string'],
     * });
     * ```
     */
    pressKey(id, body, options) {
        return this._client.post(path `/browsers/${id}/computer/press_key`, {
            body,
            ...options,
            headers: buildHeaders([{ Accept: '*/*' }, options?.headers]),
        });
    }
    /**
     * Read text from the clipboard on the browser instance
     *
     * @example
     * ```ts
     * const response =
     *   await client.browsers.computer.readClipboard('id');
     * ```
     */
    readClipboard(id, options) {
        return this._client.post(path `/browsers/${id}/computer/clipboard/read`, options);
    }
    /**
     * Scroll the mouse wheel at a position on the host computer
     *
     * @example
     * ```ts
     * await client.browsers.computer.scroll('id', { x: 0, y: 0 });
     * ```
     */
    scroll(id, body, options) {
        return this._client.post(path `/browsers/${id}/computer/scroll`, {
            body,
            ...options,
            headers: buildHeaders([{ Accept: '*/*' }, options?.headers]),
        });
    }
    /**
     * Set cursor visibility
     *
     * @example
     * ```ts
     * const response =
     *   await client.browsers.computer.setCursorVisibility('id', {
     *     hidden: true,
     *   });
     * ```
     */
    setCursorVisibility(id, body, options) {
        return this._client.post(path `/browsers/${id}/computer/cursor`, { body, ...options });
    }
    /**
     * Type text on the browser instance
     *
     * @example
     * ```ts
     * await client.browsers.computer.typeText('id', {
     *   text: 'text',
     * });
     * ```
     */
    typeText(id, body, options) {
        return this._client.post(path `/browsers/${id}/computer/type`, {
            body,
            ...options,
            headers: buildHeaders([{ Accept: '*/*' }, options?.headers]),
        });
    }
    /**
     * Write text to the clipboard on the browser instance
     *
     * @example
     * ```ts
     * await client.browsers.computer.writeClipboard('id', {
     *   text: 'text',
     * });
     * ```
     */
    writeClipboard(id, body, options) {
        return this._client.post(path `/browsers/${id}/computer/clipboard/write`, {
            body,
            ...options,
            headers: buildHeaders([{ Accept: '*/*' }, options?.headers]),
        });
    }
}
//# sourceMappingURL=computer.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/resources/browsers/logs.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.



/**
 * Stream logs from the browser instance.
 */
class Logs extends APIResource {
    /**
     * Stream log files on the browser instance via SSE
     *
     * @example
     * ```ts
     * const logEvent = await client.browsers.logs.stream('id', {
     *   source: 'path',
     * });
     * ```
     */
    stream(id, query, options) {
        return this._client.get(path `/browsers/${id}/logs/stream`, {
            query,
            ...options,
            headers: buildHeaders([{ Accept: 'text/event-stream' }, options?.headers]),
            stream: true,
        });
    }
}
//# sourceMappingURL=logs.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/resources/browsers/playwright.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.


/**
 * Execute Playwright code against the browser instance.
 */
class Playwright extends APIResource {
    /**
     * Execute arbitrary Playwright code in a fresh execution context against the
     * browser. The code runs in the same VM as the browser, minimizing latency and
     * maximizing throughput. It has access to 'page', 'context', and 'browser'
     * variables. It can `return` a value, and this value is returned in the response.
     *
     * @example
     * ```ts
     * const response = await client.browsers.playwright.execute(
     *   'id',
     *   { code: 'code' },
     * );
     * ```
     */
    execute(id, body, options) {
        return this._client.post(path `/browsers/${id}/playwright/execute`, { body, ...options });
    }
}
//# sourceMappingURL=playwright.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/resources/browsers/process.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.



/**
 * Execute and manage processes on the browser instance.
 */
class Process extends APIResource {
    /**
     * Execute a command synchronously
     *
     * @example
     * ```ts
     * const response = await client.browsers.process.exec('id', {
     *   command: 'command',
     * });
     * ```
     */
    exec(id, body, options) {
        return this._client.post(path `/browsers/${id}/process/exec`, { body, ...options });
    }
    /**
     * Send signal to process
     *
     * @example
     * ```ts
     * const response = await client.browsers.process.kill(
     *   '182bd5e5-6e1a-4fe4-a799-aa6d9a6ab26e',
     *   { id: 'id', signal: 'TERM' },
     * );
     * ```
     */
    kill(processID, params, options) {
        const { id, ...body } = params;
        return this._client.post(path `/browsers/${id}/process/${processID}/kill`, { body, ...options });
    }
    /**
     * Resize a PTY-backed process terminal
     *
     * @example
     * ```ts
     * const response = await client.browsers.process.resize(
     *   '182bd5e5-6e1a-4fe4-a799-aa6d9a6ab26e',
     *   {
     *     id: 'id',
     *     cols: 1,
     *     rows: 1,
     *   },
     * );
     * ```
     */
    resize(processID, params, options) {
        const { id, ...body } = params;
        return this._client.post(path `/browsers/${id}/process/${processID}/resize`, { body, ...options });
    }
    /**
     * Execute a command asynchronously
     *
     * @example
     * ```ts
     * const response = await client.browsers.process.spawn('id', {
     *   command: 'command',
     * });
     * ```
     */
    spawn(id, body, options) {
        return this._client.post(path `/browsers/${id}/process/spawn`, { body, ...options });
    }
    /**
     * Get process status
     *
     * @example
     * ```ts
     * const response = await client.browsers.process.status(
     *   '182bd5e5-6e1a-4fe4-a799-aa6d9a6ab26e',
     *   { id: 'id' },
     * );
     * ```
     */
    status(processID, params, options) {
        const { id } = params;
        return this._client.get(path `/browsers/${id}/process/${processID}/status`, options);
    }
    /**
     * Write to process stdin
     *
     * @example
     * ```ts
     * const response = await client.browsers.process.stdin(
     *   '182bd5e5-6e1a-4fe4-a799-aa6d9a6ab26e',
     *   { id: 'id', data_b64: 'data_b64' },
     * );
     * ```
     */
    stdin(processID, params, options) {
        const { id, ...body } = params;
        return this._client.post(path `/browsers/${id}/process/${processID}/stdin`, { body, ...options });
    }
    /**
     * Stream process stdout via SSE
     *
     * @example
     * ```ts
     * const response = await client.browsers.process.stdoutStream(
     *   '182bd5e5-6e1a-4fe4-a799-aa6d9a6ab26e',
     *   { id: 'id' },
     * );
     * ```
     */
    stdoutStream(processID, params, options) {
        const { id } = params;
        return this._client.get(path `/browsers/${id}/process/${processID}/stdout/stream`, {
            ...options,
            headers: buildHeaders([{ Accept: 'text/event-stream' }, options?.headers]),
            stream: true,
        });
    }
}
//# sourceMappingURL=process.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/resources/browsers/replays.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.



/**
 * Record and manage browser session video replays.
 */
class Replays extends APIResource {
    /**
     * List all replays for the specified browser session.
     *
     * @example
     * ```ts
     * const replays = await client.browsers.replays.list('id');
     * ```
     */
    list(id, options) {
        return this._client.get(path `/browsers/${id}/replays`, options);
    }
    /**
     * Download or stream the specified replay recording.
     *
     * @example
     * ```ts
     * const response = await client.browsers.replays.download(
     *   'replay_id',
     *   { id: 'id' },
     * );
     *
     * const content = await response.blob();
     * console.log(content);
     * ```
     */
    download(replayID, params, options) {
        const { id } = params;
        return this._client.get(path `/browsers/${id}/replays/${replayID}`, {
            ...options,
            headers: buildHeaders([{ Accept: 'video/mp4' }, options?.headers]),
            __binaryResponse: true,
        });
    }
    /**
     * Start recording the browser session and return a replay ID.
     *
     * @example
     * ```ts
     * const response = await client.browsers.replays.start('id');
     * ```
     */
    start(id, body = {}, options) {
        return this._client.post(path `/browsers/${id}/replays`, { body, ...options });
    }
    /**
     * Stop the specified replay recording and persist the video.
     *
     * @example
     * ```ts
     * await client.browsers.replays.stop('replay_id', {
     *   id: 'id',
     * });
     * ```
     */
    stop(replayID, params, options) {
        const { id } = params;
        return this._client.post(path `/browsers/${id}/replays/${replayID}/stop`, {
            ...options,
            headers: buildHeaders([{ Accept: '*/*' }, options?.headers]),
        });
    }
}
//# sourceMappingURL=replays.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/resources/browsers/telemetry.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.




/**
 * Stream live telemetry events from a browser session.
 */
class Telemetry extends APIResource {
    /**
     * Reads a page of telemetry events for the browser session. To page through
     * results, pass the X-Next-Offset value from the previous response as offset and
     * repeat while X-Has-More is true. Returns an empty list when telemetry data is
     * unavailable.
     *
     * @example
     * ```ts
     * // Automatically fetches more pages as needed.
     * for await (const telemetryEventsResponse of client.browsers.telemetry.events(
     *   'id',
     * )) {
     *   // ...
     * }
     * ```
     */
    events(id, query = {}, options) {
        return this._client.getAPIList(path `/browsers/${id}/telemetry/events`, (OffsetPagination), { query, ...options });
    }
    /**
     * Streams browser telemetry events as a server-sent events (SSE) stream. The
     * stream closes when the browser session terminates. Each event frame includes an
     * id: field containing a monotonically increasing sequence number; pass it as
     * Last-Event-ID on reconnect to resume without gaps. The event: field is never
     * set; all frames carry JSON in the data: field. A keepalive comment frame is sent
     * every 15 seconds when no events arrive. Returns 404 if the browser session does
     * not exist. If telemetry was not enabled on the session, the stream opens but no
     * events are delivered. Fresh connections only see new events; pass replay=all to
     * start from the oldest retained event instead.
     *
     * @example
     * ```ts
     * const response = await client.browsers.telemetry.stream(
     *   'id',
     * );
     * ```
     */
    stream(id, params = {}, options) {
        const { 'Last-Event-ID': lastEventID, ...query } = params ?? {};
        return this._client.get(path `/browsers/${id}/telemetry/stream`, {
            query,
            ...options,
            headers: buildHeaders([
                {
                    Accept: 'text/event-stream',
                    ...(lastEventID != null ? { 'Last-Event-ID': lastEventID } : undefined),
                },
                options?.headers,
            ]),
            stream: true,
        });
    }
}
//# sourceMappingURL=telemetry.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/resources/browsers/fs/watch.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.



/**
 * Read, write, and manage files on the browser instance.
 */
class Watch extends APIResource {
    /**
     * Stream filesystem events for a watch
     *
     * @example
     * ```ts
     * const response = await client.browsers.fs.watch.events(
     *   'watch_id',
     *   { id: 'id' },
     * );
     * ```
     */
    events(watchID, params, options) {
        const { id } = params;
        return this._client.get(path `/browsers/${id}/fs/watch/${watchID}/events`, {
            ...options,
            headers: buildHeaders([{ Accept: 'text/event-stream' }, options?.headers]),
            stream: true,
        });
    }
    /**
     * Watch a directory for changes
     *
     * @example
     * ```ts
     * const response = await client.browsers.fs.watch.start(
     *   'id',
     *   { path: 'path' },
     * );
     * ```
     */
    start(id, body, options) {
        return this._client.post(path `/browsers/${id}/fs/watch`, { body, ...options });
    }
    /**
     * Stop watching a directory
     *
     * @example
     * ```ts
     * await client.browsers.fs.watch.stop('watch_id', {
     *   id: 'id',
     * });
     * ```
     */
    stop(watchID, params, options) {
        const { id } = params;
        return this._client.delete(path `/browsers/${id}/fs/watch/${watchID}`, {
            ...options,
            headers: buildHeaders([{ Accept: '*/*' }, options?.headers]),
        });
    }
}
//# sourceMappingURL=watch.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/resources/browsers/fs/fs.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.






/**
 * Read, write, and manage files on the browser instance.
 */
class Fs extends APIResource {
    constructor() {
        super(...arguments);
        this.watch = new Watch(this._client);
    }
    /**
     * Create a new directory
     *
     * @example
     * ```ts
     * await client.browsers.fs.createDirectory('id', {
     *   path: '/J!',
     * });
     * ```
     */
    createDirectory(id, body, options) {
        return this._client.put(path `/browsers/${id}/fs/create_directory`, {
            body,
            ...options,
            headers: buildHeaders([{ Accept: '*/*' }, options?.headers]),
        });
    }
    /**
     * Delete a directory
     *
     * @example
     * ```ts
     * await client.browsers.fs.deleteDirectory('id', {
     *   path: '/J!',
     * });
     * ```
     */
    deleteDirectory(id, body, options) {
        return this._client.put(path `/browsers/${id}/fs/delete_directory`, {
            body,
            ...options,
            headers: buildHeaders([{ Accept: '*/*' }, options?.headers]),
        });
    }
    /**
     * Delete a file
     *
     * @example
     * ```ts
     * await client.browsers.fs.deleteFile('id', { path: '/J!' });
     * ```
     */
    deleteFile(id, body, options) {
        return this._client.put(path `/browsers/${id}/fs/delete_file`, {
            body,
            ...options,
            headers: buildHeaders([{ Accept: '*/*' }, options?.headers]),
        });
    }
    /**
     * Returns a ZIP file containing the contents of the specified directory.
     *
     * @example
     * ```ts
     * const response = await client.browsers.fs.downloadDirZip(
     *   'id',
     *   { path: '/J!' },
     * );
     *
     * const content = await response.blob();
     * console.log(content);
     * ```
     */
    downloadDirZip(id, query, options) {
        return this._client.get(path `/browsers/${id}/fs/download_dir_zip`, {
            query,
            ...options,
            headers: buildHeaders([{ Accept: 'application/zip' }, options?.headers]),
            __binaryResponse: true,
        });
    }
    /**
     * Get information about a file or directory
     *
     * @example
     * ```ts
     * const response = await client.browsers.fs.fileInfo('id', {
     *   path: '/J!',
     * });
     * ```
     */
    fileInfo(id, query, options) {
        return this._client.get(path `/browsers/${id}/fs/file_info`, { query, ...options });
    }
    /**
     * List files in a directory
     *
     * @example
     * ```ts
     * const response = await client.browsers.fs.listFiles('id', {
     *   path: '/J!',
     * });
     * ```
     */
    listFiles(id, query, options) {
        return this._client.get(path `/browsers/${id}/fs/list_files`, { query, ...options });
    }
    /**
     * Move or rename a file or directory
     *
     * @example
     * ```ts
     * await client.browsers.fs.move('id', {
     *   dest_path: '/J!',
     *   src_path: '/J!',
     * });
     * ```
     */
    move(id, body, options) {
        return this._client.put(path `/browsers/${id}/fs/move`, {
            body,
            ...options,
            headers: buildHeaders([{ Accept: '*/*' }, options?.headers]),
        });
    }
    /**
     * Read file contents
     *
     * @example
     * ```ts
     * const response = await client.browsers.fs.readFile('id', {
     *   path: '/J!',
     * });
     *
     * const content = await response.blob();
     * console.log(content);
     * ```
     */
    readFile(id, query, options) {
        return this._client.get(path `/browsers/${id}/fs/read_file`, {
            query,
            ...options,
            headers: buildHeaders([{ Accept: 'application/octet-stream' }, options?.headers]),
            __binaryResponse: true,
        });
    }
    /**
     * Set file or directory permissions/ownership
     *
     * @example
     * ```ts
     * await client.browsers.fs.setFilePermissions('id', {
     *   mode: '0611',
     *   path: '/J!',
     * });
     * ```
     */
    setFilePermissions(id, body, options) {
        return this._client.put(path `/browsers/${id}/fs/set_file_permissions`, {
            body,
            ...options,
            headers: buildHeaders([{ Accept: '*/*' }, options?.headers]),
        });
    }
    /**
     * Allows uploading single or multiple files to the remote filesystem.
     *
     * @example
     * ```ts
     * await client.browsers.fs.upload('id', {
     *   files: [
     *     {
     *       dest_path: '/J!',
     *       file: fs.createReadStream('path/to/file'),
     *     },
     *   ],
     * });
     * ```
     */
    upload(id, body, options) {
        return this._client.post(path `/browsers/${id}/fs/upload`, multipartFormRequestOptions({ body, ...options, headers: buildHeaders([{ Accept: '*/*' }, options?.headers]) }, this._client));
    }
    /**
     * Upload a zip file and extract its contents to the specified destination path.
     *
     * @example
     * ```ts
     * await client.browsers.fs.uploadZip('id', {
     *   dest_path: '/J!',
     *   zip_file: fs.createReadStream('path/to/file'),
     * });
     * ```
     */
    uploadZip(id, body, options) {
        return this._client.post(path `/browsers/${id}/fs/upload_zip`, multipartFormRequestOptions({ body, ...options, headers: buildHeaders([{ Accept: '*/*' }, options?.headers]) }, this._client));
    }
    /**
     * Write or create a file
     *
     * @example
     * ```ts
     * await client.browsers.fs.writeFile(
     *   'id',
     *   fs.createReadStream('path/to/file'),
     *   { path: '/J!' },
     * );
     * ```
     */
    writeFile(id, contents, params, options) {
        const { path: path_, mode } = params;
        return this._client.put(path `/browsers/${id}/fs/write_file`, {
            body: contents,
            query: { path: path_, mode },
            ...options,
            headers: buildHeaders([
                { 'Content-Type': 'application/octet-stream', Accept: '*/*' },
                options?.headers,
            ]),
        });
    }
}
Fs.Watch = Watch;
//# sourceMappingURL=fs.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/lib/join-url.mjs
function joinURL(baseURL, path) {
    return `${baseURL.replace(/\/+$/, '')}${path.startsWith('/') ? path : `/${path}`}`;
}
//# sourceMappingURL=join-url.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/lib/browser-fetch.mjs



async function browserFetch(client, sessionId, input, init) {
    const route = client.browserRouteCache.get(sessionId);
    if (!route) {
        throw new error_KernelError(`browser route cache does not contain session ${sessionId}; create, retrieve, or list the browser before calling browser.fetch`);
    }
    const { url: targetURL, method, headers, body, signal, duplex, timeout_ms } = splitFetchArgs(input, init);
    assertHTTPURL(targetURL);
    const query = { url: targetURL, jwt: route.jwt };
    if (timeout_ms !== undefined) {
        query['timeout_ms'] = timeout_ms;
    }
    const accept = headers.get('accept');
    const requestOptions = {
        method: normalizeMethod(method),
        path: joinURL(route.baseURL, '/curl/raw'),
        query,
        body: body,
        headers: buildHeaders([
            { Authorization: null },
            accept ? { Accept: accept } : { Accept: '*/*' },
            headersToRequestOptionsHeaders(headers),
        ]),
        signal: signal ?? null,
        __binaryResponse: true,
    };
    if (duplex) {
        requestOptions.fetchOptions = { duplex };
    }
    return client.request(requestOptions).asResponse();
}
function normalizeMethod(method) {
    const methodLower = method.toLowerCase();
    const allowed = new Set(['get', 'post', 'put', 'patch', 'delete']);
    if (!allowed.has(methodLower)) {
        throw new error_KernelError(`browser.fetch unsupported HTTP method: ${method}`);
    }
    return methodLower;
}
function splitFetchArgs(input, init) {
    const timeoutFromInit = init && 'timeout_ms' in init ? init['timeout_ms'] : undefined;
    if (input instanceof Request) {
        const headers = new Headers(input.headers);
        if (init?.headers) {
            const extra = new Headers(init.headers);
            extra.forEach((value, key) => {
                headers.set(key, value);
            });
        }
        const out = {
            url: input.url,
            method: (init?.method ?? input.method)?.toUpperCase() || 'GET',
            headers,
        };
        const body = init?.body ?? input.body;
        if (body !== undefined && body !== null) {
            out.body = body;
        }
        const signal = init?.signal ?? input.signal;
        if (signal !== undefined) {
            out.signal = signal;
        }
        if (init?.duplex !== undefined) {
            out.duplex = init.duplex;
        }
        if (timeoutFromInit !== undefined) {
            out.timeout_ms = timeoutFromInit;
        }
        return out;
    }
    const out = {
        url: input instanceof URL ? input.href : String(input),
        method: (init?.method ?? 'GET').toUpperCase(),
        headers: new Headers(init?.headers),
    };
    if (init?.body !== undefined) {
        out.body = init.body;
    }
    if (init?.signal !== undefined) {
        out.signal = init.signal;
    }
    if (init?.duplex !== undefined) {
        out.duplex = init.duplex;
    }
    if (timeoutFromInit !== undefined) {
        out.timeout_ms = timeoutFromInit;
    }
    return out;
}
function assertHTTPURL(url) {
    let parsed;
    try {
        parsed = new URL(url);
    }
    catch {
        throw new error_KernelError(`browser.fetch target must be an absolute URL; received: ${url}`);
    }
    if (parsed.protocol !== 'http:' && parsed.protocol !== 'https:') {
        throw new error_KernelError(`browser.fetch only supports http(s) URLs; received: ${parsed.protocol}`);
    }
}
function headersToRequestOptionsHeaders(headers) {
    const out = {};
    headers.forEach((value, key) => {
        switch (key.toLowerCase()) {
            case 'accept':
            case 'content-length':
            case 'connection':
            case 'keep-alive':
            case 'proxy-authenticate':
            case 'proxy-authorization':
            case 'te':
            case 'trailers':
            case 'transfer-encoding':
            case 'upgrade':
                return;
            default:
                out[key] = value;
        }
    });
    return out;
}
//# sourceMappingURL=browser-fetch.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/resources/browsers/browsers.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.




















/**
 * Create and manage browser sessions.
 */
class Browsers extends APIResource {
    constructor() {
        super(...arguments);
        this.telemetry = new Telemetry(this._client);
        this.replays = new Replays(this._client);
        this.fs = new Fs(this._client);
        this.process = new Process(this._client);
        this.logs = new Logs(this._client);
        this.computer = new Computer(this._client);
        this.playwright = new Playwright(this._client);
    }
    /**
     * Create a new browser session from within an action.
     *
     * @example
     * ```ts
     * const browser = await client.browsers.create();
     * ```
     */
    create(body = {}, options) {
        return this._client.post('/browsers', { body, ...options });
    }
    /**
     * Get information about a browser session.
     *
     * @example
     * ```ts
     * const browser = await client.browsers.retrieve(
     *   'htzv5orfit78e1m2biiifpbv',
     * );
     * ```
     */
    retrieve(idOrName, query = {}, options) {
        return this._client.get(path `/browsers/${idOrName}`, { query, ...options });
    }
    /**
     * Update a browser session.
     *
     * @example
     * ```ts
     * const browser = await client.browsers.update(
     *   'htzv5orfit78e1m2biiifpbv',
     * );
     * ```
     */
    update(idOrName, body, options) {
        return this._client.patch(path `/browsers/${idOrName}`, { body, ...options });
    }
    /**
     * List all browser sessions with pagination support. Use status parameter to
     * filter by session state.
     *
     * @example
     * ```ts
     * // Automatically fetches more pages as needed.
     * for await (const browserListResponse of client.browsers.list()) {
     *   // ...
     * }
     * ```
     */
    list(query = {}, options) {
        return this._client.getAPIList('/browsers', (OffsetPagination), { query, ...options });
    }
    /**
     * Sends an HTTP request through Chrome's HTTP request stack, inheriting the
     * browser's TLS fingerprint, cookies, proxy configuration, and headers. Returns a
     * structured JSON response with status, headers, body, and timing.
     *
     * @example
     * ```ts
     * const response = await client.browsers.curl('id', {
     *   url: 'url',
     * });
     * ```
     */
    curl(id, body, options) {
        return this._client.post(path `/browsers/${id}/curl`, { body, ...options });
    }
    /**
     * Issues an HTTP request through the browser VM network stack, routing directly
     * to the browser's `base_url` using the shared browser route cache.
     */
    fetch(id, input, init) {
        return browserFetch(this._client, id, input, init);
    }
    /**
     * Delete a browser session by ID or name
     *
     * @example
     * ```ts
     * await client.browsers.deleteByID(
     *   'htzv5orfit78e1m2biiifpbv',
     * );
     * ```
     */
    deleteByID(idOrName, options) {
        return this._client.delete(path `/browsers/${idOrName}`, {
            ...options,
            headers: buildHeaders([{ Accept: '*/*' }, options?.headers]),
        });
    }
    /**
     * Loads one or more unpacked extensions and restarts Chromium on the browser
     * instance.
     *
     * @example
     * ```ts
     * await client.browsers.loadExtensions('id', {
     *   extensions: [
     *     {
     *       name: 'name',
     *       zip_file: fs.createReadStream('path/to/file'),
     *     },
     *   ],
     * });
     * ```
     */
    loadExtensions(id, body, options) {
        return this._client.post(path `/browsers/${id}/extensions`, multipartFormRequestOptions({ body, ...options, headers: buildHeaders([{ Accept: '*/*' }, options?.headers]) }, this._client));
    }
}
Browsers.Telemetry = Telemetry;
Browsers.Replays = Replays;
Browsers.Fs = Fs;
Browsers.Process = Process;
Browsers.Logs = Logs;
Browsers.Computer = Computer;
Browsers.Playwright = Playwright;
//# sourceMappingURL=browsers.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/resources/credential-providers.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.




/**
 * Configure external credential providers like 1Password.
 */
class CredentialProviders extends APIResource {
    /**
     * Configure an external credential provider (e.g., 1Password) for automatic
     * credential lookup.
     *
     * @example
     * ```ts
     * const credentialProvider =
     *   await client.credentialProviders.create({
     *     token: 'ops_eyJhbGciOiJSUzI1NiIsInR5cCI6IkpXVCJ9...',
     *     name: 'my-1password',
     *     provider_type: 'onepassword',
     *   });
     * ```
     */
    create(body, options) {
        return this._client.post('/org/credential_providers', { body, ...options });
    }
    /**
     * Retrieve a credential provider by its ID.
     *
     * @example
     * ```ts
     * const credentialProvider =
     *   await client.credentialProviders.retrieve('id');
     * ```
     */
    retrieve(id, options) {
        return this._client.get(path `/org/credential_providers/${id}`, options);
    }
    /**
     * Update a credential provider's configuration.
     *
     * @example
     * ```ts
     * const credentialProvider =
     *   await client.credentialProviders.update('id');
     * ```
     */
    update(id, body, options) {
        return this._client.patch(path `/org/credential_providers/${id}`, { body, ...options });
    }
    /**
     * List external credential providers configured for the organization.
     *
     * @example
     * ```ts
     * // Automatically fetches more pages as needed.
     * for await (const credentialProvider of client.credentialProviders.list()) {
     *   // ...
     * }
     * ```
     */
    list(query = {}, options) {
        return this._client.getAPIList('/org/credential_providers', (OffsetPagination), {
            query,
            ...options,
        });
    }
    /**
     * Delete a credential provider by its ID.
     *
     * @example
     * ```ts
     * await client.credentialProviders.delete('id');
     * ```
     */
    delete(id, options) {
        return this._client.delete(path `/org/credential_providers/${id}`, {
            ...options,
            headers: buildHeaders([{ Accept: '*/*' }, options?.headers]),
        });
    }
    /**
     * Returns available credential items (e.g., 1Password login items) from the
     * provider.
     *
     * @example
     * ```ts
     * const response = await client.credentialProviders.listItems(
     *   'id',
     * );
     * ```
     */
    listItems(id, options) {
        return this._client.get(path `/org/credential_providers/${id}/items`, options);
    }
    /**
     * Validate the credential provider's token and list accessible vaults.
     *
     * @example
     * ```ts
     * const credentialProviderTestResult =
     *   await client.credentialProviders.test('id');
     * ```
     */
    test(id, options) {
        return this._client.post(path `/org/credential_providers/${id}/test`, options);
    }
}
//# sourceMappingURL=credential-providers.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/resources/credentials.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.




/**
 * Create and manage credentials for authentication.
 */
class Credentials extends APIResource {
    /**
     * Create a new credential for storing login information.
     *
     * @example
     * ```ts
     * const credential = await client.credentials.create({
     *   domain: 'netflix.com',
     *   name: 'my-netflix-login',
     *   values: {
     *     username: 'user@example.com',
     *     password: 'mysecretpassword',
     *   },
     * });
     * ```
     */
    create(body, options) {
        return this._client.post('/credentials', { body, ...options });
    }
    /**
     * Retrieve a credential by its ID or name. Credential values are not returned.
     *
     * @example
     * ```ts
     * const credential = await client.credentials.retrieve(
     *   'id_or_name',
     * );
     * ```
     */
    retrieve(idOrName, options) {
        return this._client.get(path `/credentials/${idOrName}`, options);
    }
    /**
     * Update a credential's name or values. When values are provided, they are merged
     * with existing values (new keys are added, existing keys are overwritten).
     *
     * @example
     * ```ts
     * const credential = await client.credentials.update(
     *   'id_or_name',
     * );
     * ```
     */
    update(idOrName, body, options) {
        return this._client.patch(path `/credentials/${idOrName}`, { body, ...options });
    }
    /**
     * List credentials in the resolved project. Credential values are not returned.
     *
     * @example
     * ```ts
     * // Automatically fetches more pages as needed.
     * for await (const credential of client.credentials.list()) {
     *   // ...
     * }
     * ```
     */
    list(query = {}, options) {
        return this._client.getAPIList('/credentials', (OffsetPagination), { query, ...options });
    }
    /**
     * Delete a credential by its ID or name.
     *
     * @example
     * ```ts
     * await client.credentials.delete('id_or_name');
     * ```
     */
    delete(idOrName, options) {
        return this._client.delete(path `/credentials/${idOrName}`, {
            ...options,
            headers: buildHeaders([{ Accept: '*/*' }, options?.headers]),
        });
    }
    /**
     * Returns the current 6-digit TOTP code for a credential with a configured
     * totp_secret. Use this to complete 2FA setup on sites or when you need a fresh
     * code.
     *
     * @example
     * ```ts
     * const response = await client.credentials.totpCode(
     *   'id_or_name',
     * );
     * ```
     */
    totpCode(idOrName, options) {
        return this._client.get(path `/credentials/${idOrName}/totp-code`, options);
    }
}
//# sourceMappingURL=credentials.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/resources/deployments.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.





/**
 * Create and manage app deployments and stream deployment events.
 */
class Deployments extends APIResource {
    /**
     * Create a new deployment.
     *
     * @example
     * ```ts
     * const deployment = await client.deployments.create({
     *   entrypoint_rel_path: 'src/app.py',
     *   env_vars: { FOO: 'bar' },
     *   file: fs.createReadStream('path/to/file'),
     *   region: 'aws.us-east-1a',
     *   version: '1.0.0',
     * });
     * ```
     */
    create(body, options) {
        return this._client.post('/deployments', multipartFormRequestOptions({ body, ...options }, this._client));
    }
    /**
     * Get information about a deployment's status.
     *
     * @example
     * ```ts
     * const deployment = await client.deployments.retrieve('id');
     * ```
     */
    retrieve(id, options) {
        return this._client.get(path `/deployments/${id}`, options);
    }
    /**
     * List deployments. Optionally filter by application name and version.
     *
     * @example
     * ```ts
     * // Automatically fetches more pages as needed.
     * for await (const deploymentListResponse of client.deployments.list()) {
     *   // ...
     * }
     * ```
     */
    list(query = {}, options) {
        return this._client.getAPIList('/deployments', (OffsetPagination), {
            query,
            ...options,
        });
    }
    /**
     * Stops a running deployment and marks it for deletion. If the deployment is
     * already in a terminal state (stopped or failed), returns immediately.
     *
     * @example
     * ```ts
     * await client.deployments.delete('id');
     * ```
     */
    delete(id, options) {
        return this._client.delete(path `/deployments/${id}`, {
            ...options,
            headers: buildHeaders([{ Accept: '*/*' }, options?.headers]),
        });
    }
    /**
     * Establishes a Server-Sent Events (SSE) stream that delivers real-time logs and
     * status updates for a deployment. The stream terminates automatically once the
     * deployment reaches a terminal state.
     *
     * @example
     * ```ts
     * const response = await client.deployments.follow('id');
     * ```
     */
    follow(id, query = {}, options) {
        return this._client.get(path `/deployments/${id}/events`, {
            query,
            ...options,
            headers: buildHeaders([{ Accept: 'text/event-stream' }, options?.headers]),
            stream: true,
        });
    }
}
//# sourceMappingURL=deployments.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/resources/extensions.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.





/**
 * Create, list, retrieve, and delete browser extensions.
 */
class Extensions extends APIResource {
    /**
     * List extensions in the resolved project.
     *
     * @example
     * ```ts
     * // Automatically fetches more pages as needed.
     * for await (const extensionListResponse of client.extensions.list()) {
     *   // ...
     * }
     * ```
     */
    list(query = {}, options) {
        return this._client.getAPIList('/extensions', (OffsetPagination), {
            query,
            ...options,
        });
    }
    /**
     * Delete an extension by its ID or by its name.
     *
     * @example
     * ```ts
     * await client.extensions.delete('id_or_name');
     * ```
     */
    delete(idOrName, options) {
        return this._client.delete(path `/extensions/${idOrName}`, {
            ...options,
            headers: buildHeaders([{ Accept: '*/*' }, options?.headers]),
        });
    }
    /**
     * Download the extension as a ZIP archive by ID or name.
     *
     * @example
     * ```ts
     * const response = await client.extensions.download(
     *   'id_or_name',
     * );
     *
     * const content = await response.blob();
     * console.log(content);
     * ```
     */
    download(idOrName, options) {
        return this._client.get(path `/extensions/${idOrName}`, {
            ...options,
            headers: buildHeaders([{ Accept: 'application/octet-stream' }, options?.headers]),
            __binaryResponse: true,
        });
    }
    /**
     * Returns a ZIP archive containing the unpacked extension fetched from the Chrome
     * Web Store.
     *
     * @example
     * ```ts
     * const response =
     *   await client.extensions.downloadFromChromeStore({
     *     url: 'url',
     *   });
     *
     * const content = await response.blob();
     * console.log(content);
     * ```
     */
    downloadFromChromeStore(query, options) {
        return this._client.get('/extensions/from_chrome_store', {
            query,
            ...options,
            headers: buildHeaders([{ Accept: 'application/octet-stream' }, options?.headers]),
            __binaryResponse: true,
        });
    }
    /**
     * Get an extension's metadata (name, size, timestamps) by ID or name, without
     * downloading the archive.
     *
     * @example
     * ```ts
     * const extension = await client.extensions.get('id_or_name');
     * ```
     */
    get(idOrName, options) {
        return this._client.get(path `/extensions/${idOrName}/metadata`, options);
    }
    /**
     * Upload a zip file containing an unpacked browser extension. Optionally provide a
     * unique name for later reference.
     *
     * @example
     * ```ts
     * const response = await client.extensions.upload({
     *   file: fs.createReadStream('path/to/file'),
     * });
     * ```
     */
    upload(body, options) {
        return this._client.post('/extensions', multipartFormRequestOptions({ body, ...options }, this._client));
    }
}
//# sourceMappingURL=extensions.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/resources/invocations.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.




/**
 * Invoke actions and stream or query invocation status and events.
 */
class Invocations extends APIResource {
    /**
     * Invoke an action.
     *
     * @example
     * ```ts
     * const invocation = await client.invocations.create({
     *   action_name: 'analyze',
     *   app_name: 'my-app',
     *   version: '1.0.0',
     * });
     * ```
     */
    create(body, options) {
        return this._client.post('/invocations', { body, ...options });
    }
    /**
     * Get details about an invocation's status and output.
     *
     * @example
     * ```ts
     * const invocation = await client.invocations.retrieve(
     *   'rr33xuugxj9h0bkf1rdt2bet',
     * );
     * ```
     */
    retrieve(id, options) {
        return this._client.get(path `/invocations/${id}`, options);
    }
    /**
     * Update an invocation's status or output. This can be used to cancel an
     * invocation by setting the status to "failed".
     *
     * @example
     * ```ts
     * const invocation = await client.invocations.update('id', {
     *   status: 'succeeded',
     * });
     * ```
     */
    update(id, body, options) {
        return this._client.patch(path `/invocations/${id}`, { body, ...options });
    }
    /**
     * List invocations. Optionally filter by application name, action name, status,
     * deployment ID, or start time.
     *
     * @example
     * ```ts
     * // Automatically fetches more pages as needed.
     * for await (const invocationListResponse of client.invocations.list()) {
     *   // ...
     * }
     * ```
     */
    list(query = {}, options) {
        return this._client.getAPIList('/invocations', (OffsetPagination), {
            query,
            ...options,
        });
    }
    /**
     * Delete all browser sessions created within the specified invocation.
     *
     * @example
     * ```ts
     * await client.invocations.deleteBrowsers('id');
     * ```
     */
    deleteBrowsers(id, options) {
        return this._client.delete(path `/invocations/${id}/browsers`, {
            ...options,
            headers: buildHeaders([{ Accept: '*/*' }, options?.headers]),
        });
    }
    /**
     * Establishes a Server-Sent Events (SSE) stream that delivers real-time logs and
     * status updates for an invocation. The stream terminates automatically once the
     * invocation reaches a terminal state.
     *
     * @example
     * ```ts
     * const response = await client.invocations.follow('id');
     * ```
     */
    follow(id, query = {}, options) {
        return this._client.get(path `/invocations/${id}/events`, {
            query,
            ...options,
            headers: buildHeaders([{ Accept: 'text/event-stream' }, options?.headers]),
            stream: true,
        });
    }
    /**
     * Returns all active browser sessions created within the specified invocation.
     *
     * @example
     * ```ts
     * const response = await client.invocations.listBrowsers(
     *   'id',
     * );
     * ```
     */
    listBrowsers(id, options) {
        return this._client.get(path `/invocations/${id}/browsers`, options);
    }
}
//# sourceMappingURL=invocations.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/resources/organization/limits.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.

/**
 * Read and manage organization-level limits.
 */
class Limits extends APIResource {
    /**
     * Get the organization's concurrency limit — the maximum browsers running at once
     * across on-demand sessions and browser pool reservations — and the default
     * per-project concurrency cap applied to projects without an explicit override.
     */
    retrieve(options) {
        return this._client.get('/org/limits', options);
    }
    /**
     * Set the default per-project concurrency cap applied to projects without an
     * explicit override. Set the value to 0 to remove the default; omit to leave it
     * unchanged. The default cannot exceed the organization's concurrency limit.
     */
    update(body, options) {
        return this._client.patch('/org/limits', { body, ...options });
    }
}
//# sourceMappingURL=limits.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/resources/organization/organization.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.



class Organization extends APIResource {
    constructor() {
        super(...arguments);
        this.limits = new Limits(this._client);
    }
}
Organization.Limits = Limits;
//# sourceMappingURL=organization.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/resources/profiles.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.




/**
 * Create, list, retrieve, and delete browser profiles.
 */
class Profiles extends APIResource {
    /**
     * Create a browser profile that can be used to load state into future browser
     * sessions.
     *
     * @example
     * ```ts
     * const profile = await client.profiles.create();
     * ```
     */
    create(body, options) {
        return this._client.post('/profiles', { body, ...options });
    }
    /**
     * Retrieve details for a single profile by its ID or name.
     *
     * @example
     * ```ts
     * const profile = await client.profiles.retrieve(
     *   'id_or_name',
     * );
     * ```
     */
    retrieve(idOrName, options) {
        return this._client.get(path `/profiles/${idOrName}`, options);
    }
    /**
     * Update a profile's name. Names must be unique within the logical project; during
     * the default-project migration, unscoped profiles and profiles in the org default
     * project are treated as the same project. Duplicate-name conflicts are checked
     * before update but are best-effort because there is no backing unique index.
     * Renaming a profile while a browser session references it by name may prevent
     * that session's changes from saving; prefer renaming when the profile is not in
     * use.
     *
     * @example
     * ```ts
     * const profile = await client.profiles.update('id_or_name', {
     *   name: 'my-renamed-profile',
     * });
     * ```
     */
    update(idOrName, body, options) {
        return this._client.patch(path `/profiles/${idOrName}`, { body, ...options });
    }
    /**
     * List profiles with optional filtering and pagination.
     *
     * @example
     * ```ts
     * // Automatically fetches more pages as needed.
     * for await (const profile of client.profiles.list()) {
     *   // ...
     * }
     * ```
     */
    list(query = {}, options) {
        return this._client.getAPIList('/profiles', (OffsetPagination), { query, ...options });
    }
    /**
     * Delete a profile by its ID or by its name.
     *
     * @example
     * ```ts
     * await client.profiles.delete('id_or_name');
     * ```
     */
    delete(idOrName, options) {
        return this._client.delete(path `/profiles/${idOrName}`, {
            ...options,
            headers: buildHeaders([{ Accept: '*/*' }, options?.headers]),
        });
    }
    /**
     * Downloads the profile in its stored format by default. Current profiles are
     * returned as zstd-compressed tar archives, while legacy profiles remain JSON. Set
     * `format=tar` to decompress current profiles during download; legacy profiles
     * remain JSON.
     *
     * @example
     * ```ts
     * const response = await client.profiles.download(
     *   'id_or_name',
     * );
     *
     * const content = await response.blob();
     * console.log(content);
     * ```
     */
    download(idOrName, query = {}, options) {
        return this._client.get(path `/profiles/${idOrName}/download`, {
            query,
            ...options,
            headers: buildHeaders([{ Accept: 'application/octet-stream' }, options?.headers]),
            __binaryResponse: true,
        });
    }
}
//# sourceMappingURL=profiles.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/resources/projects/limits.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.


/**
 * Create and manage projects for resource isolation within an organization.
 */
class limits_Limits extends APIResource {
    /**
     * Get the resource limit overrides for a project. Null values mean no
     * project-level cap (org limit applies).
     *
     * @example
     * ```ts
     * const projectLimits = await client.projects.limits.retrieve(
     *   'id',
     * );
     * ```
     */
    retrieve(id, options) {
        return this._client.get(path `/org/projects/${id}/limits`, options);
    }
    /**
     * Update resource limit overrides for a project. Only fields present in the
     * request are modified. Set a field to 0 to remove that limit cap; omit a field to
     * leave it unchanged.
     *
     * @example
     * ```ts
     * const projectLimits = await client.projects.limits.update(
     *   'id',
     * );
     * ```
     */
    update(id, body, options) {
        return this._client.patch(path `/org/projects/${id}/limits`, { body, ...options });
    }
}
//# sourceMappingURL=limits.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/resources/projects/projects.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.






/**
 * Create and manage projects for resource isolation within an organization.
 */
class Projects extends APIResource {
    constructor() {
        super(...arguments);
        this.limits = new limits_Limits(this._client);
    }
    /**
     * Create a new project within the authenticated organization.
     *
     * @example
     * ```ts
     * const project = await client.projects.create({
     *   name: 'staging',
     * });
     * ```
     */
    create(body, options) {
        return this._client.post('/org/projects', { body, ...options });
    }
    /**
     * Get a project by its ID or by its name. Names are unique within an organization.
     *
     * @example
     * ```ts
     * const project = await client.projects.retrieve('id');
     * ```
     */
    retrieve(id, options) {
        return this._client.get(path `/org/projects/${id}`, options);
    }
    /**
     * Update a project's name or status.
     *
     * @example
     * ```ts
     * const project = await client.projects.update('id');
     * ```
     */
    update(id, body, options) {
        return this._client.patch(path `/org/projects/${id}`, { body, ...options });
    }
    /**
     * List projects for the authenticated organization.
     *
     * @example
     * ```ts
     * // Automatically fetches more pages as needed.
     * for await (const project of client.projects.list()) {
     *   // ...
     * }
     * ```
     */
    list(query = {}, options) {
        return this._client.getAPIList('/org/projects', (OffsetPagination), { query, ...options });
    }
    /**
     * Soft-delete a project. The project must be empty (no active resources).
     *
     * @example
     * ```ts
     * await client.projects.delete('id');
     * ```
     */
    delete(id, options) {
        return this._client.delete(path `/org/projects/${id}`, {
            ...options,
            headers: buildHeaders([{ Accept: '*/*' }, options?.headers]),
        });
    }
}
Projects.Limits = limits_Limits;
//# sourceMappingURL=projects.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/resources/proxies.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.




/**
 * Create and manage proxy configurations for routing browser traffic.
 */
class Proxies extends APIResource {
    /**
     * Create a new proxy configuration in the resolved project.
     *
     * @example
     * ```ts
     * const proxy = await client.proxies.create({
     *   type: 'datacenter',
     * });
     * ```
     */
    create(body, options) {
        return this._client.post('/proxies', { body, ...options });
    }
    /**
     * Retrieve a proxy in the resolved project by ID.
     *
     * @example
     * ```ts
     * const proxy = await client.proxies.retrieve('id');
     * ```
     */
    retrieve(id, options) {
        return this._client.get(path `/proxies/${id}`, options);
    }
    /**
     * Update a proxy's name. Proxy names are not unique and are not ID-or-name
     * addressable on this endpoint; duplicate names are allowed. Name-based
     * session-create lookups can remain ambiguous until callers resolve proxies by ID
     * or the API adds a stronger uniqueness contract.
     *
     * @example
     * ```ts
     * const proxy = await client.proxies.update('id', {
     *   name: 'my-renamed-proxy',
     * });
     * ```
     */
    update(id, body, options) {
        return this._client.patch(path `/proxies/${id}`, { body, ...options });
    }
    /**
     * List proxies in the resolved project.
     *
     * @example
     * ```ts
     * // Automatically fetches more pages as needed.
     * for await (const proxyListResponse of client.proxies.list()) {
     *   // ...
     * }
     * ```
     */
    list(query = {}, options) {
        return this._client.getAPIList('/proxies', (OffsetPagination), { query, ...options });
    }
    /**
     * Soft delete a proxy. Sessions referencing it are not modified.
     *
     * @example
     * ```ts
     * await client.proxies.delete('id');
     * ```
     */
    delete(id, options) {
        return this._client.delete(path `/proxies/${id}`, {
            ...options,
            headers: buildHeaders([{ Accept: '*/*' }, options?.headers]),
        });
    }
    /**
     * Run a health check on the proxy to verify it's working. Optionally specify a URL
     * to test reachability against a specific target. For ISP and datacenter proxies,
     * this reliably tests whether the target site is reachable from the proxy's stable
     * exit IP. For residential and mobile proxies, the exit node varies between
     * requests, so this validates proxy configuration and connectivity rather than
     * guaranteeing site-specific reachability.
     *
     * @example
     * ```ts
     * const response = await client.proxies.check('id');
     * ```
     */
    check(id, body = {}, options) {
        return this._client.post(path `/proxies/${id}/check`, { body, ...options });
    }
}
//# sourceMappingURL=proxies.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/resources/index.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.
















//# sourceMappingURL=index.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/lib/browser-routing.mjs

class BrowserRouteCache {
    constructor() {
        this.entries = new Map();
    }
    get(sessionId) {
        return this.entries.get(sessionId);
    }
    set(route) {
        this.entries.set(route.sessionId, route);
    }
    delete(sessionId) {
        this.entries.delete(sessionId);
    }
    clear() {
        this.entries.clear();
    }
}
const BROWSER_ROUTING_SUBRESOURCES_ENV = 'KERNEL_BROWSER_ROUTING_SUBRESOURCES';
// Path prefixes eligible for direct-to-VM routing. "telemetry/stream" is the live
// SSE endpoint (served by the VM); "telemetry/events" is a historical read served
// by the control plane (S2) and must NOT be here.
const DEFAULT_BROWSER_ROUTING_SUBRESOURCES = ['curl', 'telemetry/stream'];
const BROWSER_ROUTE_CACHEABLE_PATH = /^\/(?:v\d+\/)?browsers(?:\/[^/]+)?\/?$/;
const BROWSER_POOL_ACQUIRE_PATH = /^\/(?:v\d+\/)?browser_pools\/[^/]+\/acquire\/?$/;
const BROWSER_DELETE_BY_ID_PATH = /^\/(?:v\d+\/)?browsers\/([^/]+)\/?$/;
const BROWSER_POOL_RELEASE_PATH = /^\/(?:v\d+\/)?browser_pools\/[^/]+\/release\/?$/;
function browserRoutingSubresourcesFromEnv() {
    const raw = readBrowserRoutingSubresourcesEnv();
    if (raw === undefined) {
        return [...DEFAULT_BROWSER_ROUTING_SUBRESOURCES];
    }
    if (raw.trim() === '') {
        return [];
    }
    return raw
        .split(',')
        .map((value) => value.trim())
        .filter(Boolean);
}
function createRoutingFetch(innerFetch, { apiBaseURL, subresources, cache, }) {
    const allowed = [...subresources].map((value) => value.trim().replace(/^\/+|\/+$/g, '')).filter(Boolean);
    const apiOrigin = new URL(apiBaseURL).origin;
    return async (input, init) => {
        const request = new Request(input, init);
        const shouldSniff = shouldSniffAndPopulateCache(request, apiOrigin);
        const response = await routeRequest(innerFetch, { input, init, request }, apiOrigin, allowed, cache);
        if (shouldSniff) {
            await sniffAndPopulateCache(response, cache);
        }
        await maybeEvictBrowserRoute(request, response, apiOrigin, cache);
        return response;
    };
}
function shouldSniffAndPopulateCache(request, apiOrigin) {
    const url = new URL(request.url);
    return (url.origin === apiOrigin &&
        (BROWSER_ROUTE_CACHEABLE_PATH.test(url.pathname) || BROWSER_POOL_ACQUIRE_PATH.test(url.pathname)));
}
async function maybeEvictBrowserRoute(request, response, apiOrigin, cache) {
    if (!response.ok) {
        return;
    }
    const url = new URL(request.url);
    if (url.origin !== apiOrigin) {
        return;
    }
    const sessionId = deletedSessionIdFromPath(request, url.pathname) ??
        (await releasedSessionIdFromRequest(request, url.pathname));
    if (sessionId) {
        cache.delete(sessionId);
    }
}
function deletedSessionIdFromPath(request, pathname) {
    if (request.method.toUpperCase() !== 'DELETE') {
        return undefined;
    }
    const match = pathname.match(BROWSER_DELETE_BY_ID_PATH);
    if (!match) {
        return undefined;
    }
    const sessionId = decodeURIComponent(match[1] ?? '');
    return sessionId || undefined;
}
async function releasedSessionIdFromRequest(request, pathname) {
    if (request.method.toUpperCase() !== 'POST' || !BROWSER_POOL_RELEASE_PATH.test(pathname)) {
        return undefined;
    }
    try {
        const body = await request.clone().json();
        if (!body || typeof body !== 'object') {
            return undefined;
        }
        const sessionId = body['session_id'];
        return typeof sessionId === 'string' && sessionId.trim() ? sessionId.trim() : undefined;
    }
    catch {
        return undefined;
    }
}
function browserRouteFromValue(value) {
    if (!value || typeof value !== 'object') {
        return undefined;
    }
    const record = value;
    const sessionId = typeof record['session_id'] === 'string' ? record['session_id'].trim() : '';
    const baseURL = typeof record['base_url'] === 'string' ? record['base_url'].trim() : '';
    if (!sessionId || !baseURL) {
        return undefined;
    }
    const explicitJWT = typeof record['jwt'] === 'string' ? record['jwt'].trim() : '';
    const cdpWsURL = typeof record['cdp_ws_url'] === 'string' ? record['cdp_ws_url'] : undefined;
    const jwt = explicitJWT || parseJwtFromCdpWsUrl(cdpWsURL) || '';
    if (!jwt) {
        return undefined;
    }
    return {
        sessionId,
        baseURL,
        jwt,
    };
}
async function sniffAndPopulateCache(response, cache) {
    const contentType = response.headers.get('content-type')?.toLowerCase() ?? '';
    if (!contentType.includes('application/json')) {
        return;
    }
    try {
        populateCache(await response.clone().json(), cache);
    }
    catch {
        // Ignore malformed JSON in routing cache population.
    }
}
function populateCache(value, cache) {
    const route = browserRouteFromValue(value);
    if (route) {
        cache.set(route);
    }
    if (Array.isArray(value)) {
        for (const item of value) {
            populateCache(item, cache);
        }
        return;
    }
    if (!value || typeof value !== 'object') {
        return;
    }
    for (const child of Object.values(value)) {
        if (typeof child === 'object' && child !== null) {
            populateCache(child, cache);
        }
    }
}
// matchesDirectVMPrefix reports whether tail (the path after browsers/{id}/) is
// covered by an allow prefix, matching on segment boundaries: "telemetry/stream"
// matches "telemetry/stream" and "telemetry/stream/...", but not "telemetry/events"
// or "telemetry/streamfoo". Keeps historical control-plane reads (telemetry/events,
// served from S2) off the VM.
function matchesDirectVMPrefix(tail, prefixes) {
    const t = tail.replace(/^\/+|\/+$/g, '');
    return prefixes.some((p) => t === p || t.startsWith(p + '/'));
}
async function routeRequest(innerFetch, { input, init, request, }, apiOrigin, allowed, cache) {
    const url = new URL(request.url);
    if (url.origin !== apiOrigin) {
        return innerFetch(input, init);
    }
    const match = url.pathname.match(/^\/(?:v\d+\/)?browsers\/([^/]+)\/([^/]+)(\/.*)?$/);
    if (!match) {
        return innerFetch(input, init);
    }
    const sessionId = decodeURIComponent(match[1] ?? '');
    const subresource = match[2] ?? '';
    if (!sessionId || !matchesDirectVMPrefix(subresource + (match[3] ?? ''), allowed)) {
        return innerFetch(input, init);
    }
    const route = cache.get(sessionId);
    if (route === undefined) {
        return innerFetch(input, init);
    }
    const target = new URL(joinURL(route.baseURL, `/${subresource}${match[3] ?? ''}`));
    url.searchParams.forEach((value, key) => {
        if (key !== 'jwt') {
            target.searchParams.append(key, value);
        }
    });
    if (!target.searchParams.get('jwt')) {
        target.searchParams.set('jwt', route.jwt);
    }
    const headers = new Headers(request.headers);
    headers.delete('authorization');
    return innerFetch(target.toString(), buildRoutedInit(request, init, headers));
}
function buildRoutedInit(request, originalInit, headers) {
    const method = request.method.toUpperCase();
    const routedInit = {
        ...(originalInit ?? {}),
        method,
        headers,
        redirect: request.redirect,
        signal: request.signal,
    };
    delete routedInit['body'];
    delete routedInit['duplex'];
    if (method !== 'GET' && method !== 'HEAD') {
        const body = requestBodyForFetch(request, originalInit);
        if (body !== undefined) {
            routedInit.body = body;
        }
        if (originalInit?.duplex !== undefined) {
            routedInit.duplex = originalInit.duplex;
        }
        else if (requiresHalfDuplex(body)) {
            routedInit.duplex = 'half';
        }
    }
    return routedInit;
}
function requestBodyForFetch(request, originalInit) {
    if (originalInit?.body !== undefined && originalInit.body !== null) {
        return originalInit.body;
    }
    return request.body ?? undefined;
}
function requiresHalfDuplex(body) {
    return ((globalThis.ReadableStream && body instanceof globalThis.ReadableStream) ||
        (typeof body === 'object' && body !== null && Symbol.asyncIterator in body));
}
function parseJwtFromCdpWsUrl(cdpWsUrl) {
    if (!cdpWsUrl) {
        return undefined;
    }
    try {
        return new URL(cdpWsUrl).searchParams.get('jwt') ?? undefined;
    }
    catch {
        return undefined;
    }
}
function readBrowserRoutingSubresourcesEnv() {
    if (typeof globalThis.process !== 'undefined') {
        const value = globalThis.process.env?.[BROWSER_ROUTING_SUBRESOURCES_ENV];
        return typeof value === 'string' ? value : undefined;
    }
    if (typeof globalThis.Deno !== 'undefined') {
        const value = globalThis.Deno.env?.get?.(BROWSER_ROUTING_SUBRESOURCES_ENV);
        return typeof value === 'string' ? value : undefined;
    }
    return undefined;
}
//# sourceMappingURL=browser-routing.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/core/app-framework.mjs
class KernelApp {
    constructor(name) {
        this.actions = new Map();
        this.name = name;
        // Register this app in the global registry
        appRegistry.registerApp(this);
    }
    /**
     * Define an action
     */
    action(name, handler) {
        let actionHandler;
        // Create a handler that accepts context and payload, adapting if needed
        if (handler.length === 0) {
            // Handlers with no arguments are not supported
            throw new Error('Action handlers must accept at least the context parameter');
        }
        else if (handler.length === 1) {
            // Handler takes context only
            const contextOnlyHandler = handler;
            actionHandler = async (context, _payload) => contextOnlyHandler(context);
        }
        else {
            // Handler takes both context and payload
            const twoArgHandler = handler;
            actionHandler = twoArgHandler;
        }
        // Register the action
        this.actions.set(name, {
            name,
            handler: actionHandler,
        });
        return actionHandler;
    }
    /**
     * Get all actions for this app
     */
    getActions() {
        return Array.from(this.actions.values());
    }
    /**
     * Get an action by name
     */
    getAction(name) {
        return this.actions.get(name);
    }
    /**
     * Export app information without handlers
     */
    toJSON() {
        return {
            name: this.name,
            actions: this.getActions().map((action) => ({
                name: action.name,
            })),
        };
    }
}
// Registry for storing all Kernel apps
class KernelAppRegistry {
    constructor() {
        this.apps = new Map();
    }
    registerApp(app) {
        this.apps.set(app.name, app);
    }
    getApps() {
        return Array.from(this.apps.values());
    }
    getAppByName(name) {
        return this.apps.get(name);
    }
    export() {
        return {
            apps: this.getApps().map((app) => app.toJSON()),
        };
    }
    exportJSON() {
        return JSON.stringify(this.export(), null, 2);
    }
}
// Create a singleton registry for apps
const appRegistry = new KernelAppRegistry();
//# sourceMappingURL=app-framework.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/internal/utils/env.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.
/**
 * Read an environment variable.
 *
 * Trims beginning and trailing whitespace.
 *
 * Will return undefined if the environment variable doesn't exist or cannot be accessed.
 */
const readEnv = (env) => {
    if (typeof globalThis.process !== 'undefined') {
        return globalThis.process.env?.[env]?.trim() || undefined;
    }
    if (typeof globalThis.Deno !== 'undefined') {
        return globalThis.Deno.env?.get?.(env)?.trim() || undefined;
    }
    return undefined;
};
//# sourceMappingURL=env.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/client.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.
var _Kernel_instances, _a, _Kernel_encoder, _Kernel_baseURLOverridden;




































const environments = {
    production: 'https://api.onkernel.com/',
    development: 'https://localhost:3001/',
};
/**
 * API Client for interfacing with the Kernel API.
 */
class Kernel {
    /**
     * API Client for interfacing with the Kernel API.
     *
     * @param {string | undefined} [opts.apiKey=process.env['KERNEL_API_KEY'] ?? undefined]
     * @param {string | null | undefined} [opts.projectID]
     * @param {Environment} [opts.environment=production] - Specifies the environment URL to use for the API.
     * @param {string} [opts.baseURL=process.env['KERNEL_BASE_URL'] ?? https://api.onkernel.com/] - Override the default base URL for the API.
     * @param {number} [opts.timeout=1 minute] - The maximum amount of time (in milliseconds) the client will wait for a response before timing out.
     * @param {MergedRequestInit} [opts.fetchOptions] - Additional `RequestInit` options to be passed to `fetch` calls.
     * @param {Fetch} [opts.fetch] - Specify a custom `fetch` function implementation.
     * @param {number} [opts.maxRetries=2] - The maximum number of times the client will retry a request.
     * @param {HeadersLike} opts.defaultHeaders - Default headers to include with every request to the API.
     * @param {Record<string, string | undefined>} opts.defaultQuery - Default query parameters to include with every request to the API.
     */
    constructor({ baseURL = readEnv('KERNEL_BASE_URL'), apiKey = readEnv('KERNEL_API_KEY'), projectID = null, ...opts } = {}) {
        _Kernel_instances.add(this);
        _Kernel_encoder.set(this, void 0);
        /**
         * Create and manage app deployments and stream deployment events.
         */
        this.deployments = new Deployments(this);
        /**
         * List applications and versions.
         */
        this.apps = new Apps(this);
        /**
         * Invoke actions and stream or query invocation status and events.
         */
        this.invocations = new Invocations(this);
        /**
         * Create and manage browser sessions.
         */
        this.browsers = new Browsers(this);
        /**
         * Create, list, retrieve, and delete browser profiles.
         */
        this.profiles = new Profiles(this);
        this.auth = new Auth(this);
        /**
         * Create and manage proxy configurations for routing browser traffic.
         */
        this.proxies = new Proxies(this);
        /**
         * Create, list, retrieve, and delete browser extensions.
         */
        this.extensions = new Extensions(this);
        /**
         * Create and manage browser pools for acquiring and releasing browsers.
         */
        this.browserPools = new BrowserPools(this);
        /**
         * Create and manage credentials for authentication.
         */
        this.credentials = new Credentials(this);
        /**
         * Create and manage projects for resource isolation within an organization.
         */
        this.projects = new Projects(this);
        this.organization = new Organization(this);
        /**
         * Read audit log records for the authenticated organization.
         */
        this.auditLogs = new AuditLogs(this);
        /**
         * Create and manage API keys for organization and project-scoped access.
         */
        this.apiKeys = new APIKeys(this);
        /**
         * Configure external credential providers like 1Password.
         */
        this.credentialProviders = new CredentialProviders(this);
        // Check for Bun runtime in a way that avoids type errors if Bun is not defined
        if (typeof globalThis !== 'undefined' &&
            typeof globalThis.Bun !== 'undefined' &&
            globalThis.Bun.version &&
            !readEnv('KERNEL_SUPPRESS_BUN_WARNING')) {
            loggerFor(this).warn('The Bun runtime was detected. Playwright may have CDP connection issues, proceed with caution. Suppress this warning by setting the KERNEL_SUPPRESS_BUN_WARNING environment variable to true');
        }
        if (apiKey === undefined) {
            throw new error_KernelError("The KERNEL_API_KEY environment variable is missing or empty; either provide it, or instantiate the Kernel client with an apiKey option, like new Kernel({ apiKey: 'My API Key' }).");
        }
        const options = {
            apiKey,
            projectID,
            ...opts,
            baseURL,
            environment: opts.environment ?? 'production',
        };
        if (baseURL && opts.environment) {
            throw new error_KernelError('Ambiguous URL; The `baseURL` option (or KERNEL_BASE_URL env var) and the `environment` option are given. If you want to use the environment you must pass baseURL: null');
        }
        this.baseURL = options.baseURL || environments[options.environment || 'production'];
        this.timeout = options.timeout ?? _a.DEFAULT_TIMEOUT /* 1 minute */;
        this.logger = options.logger ?? console;
        const defaultLogLevel = 'warn';
        // Set default logLevel early so that we can log a warning in parseLogLevel.
        this.logLevel = defaultLogLevel;
        this.logLevel =
            parseLogLevel(options.logLevel, 'ClientOptions.logLevel', this) ??
                parseLogLevel(readEnv('KERNEL_LOG'), "process.env['KERNEL_LOG']", this) ??
                defaultLogLevel;
        this.fetchOptions = options.fetchOptions;
        this.maxRetries = options.maxRetries ?? 2;
        this.rawFetch = options.fetch ?? getDefaultFetch();
        this.browserRouteCache = new BrowserRouteCache();
        this.fetch = createRoutingFetch(this.rawFetch, {
            apiBaseURL: this.baseURL,
            subresources: browserRoutingSubresourcesFromEnv(),
            cache: this.browserRouteCache,
        });
        __classPrivateFieldSet(this, _Kernel_encoder, FallbackEncoder, "f");
        const customHeadersEnv = readEnv('KERNEL_CUSTOM_HEADERS');
        if (customHeadersEnv) {
            const parsed = {};
            for (const line of customHeadersEnv.split('\n')) {
                const colon = line.indexOf(':');
                if (colon >= 0) {
                    parsed[line.substring(0, colon).trim()] = line.substring(colon + 1).trim();
                }
            }
            options.defaultHeaders = { ...parsed, ...options.defaultHeaders };
        }
        this._options = options;
        this.apiKey = apiKey;
        this.projectID = projectID;
    }
    /**
     * Create a new client instance re-using the same options given to the current client with optional overriding.
     */
    withOptions(options) {
        const client = new this.constructor({
            ...this._options,
            environment: options.environment ? options.environment : undefined,
            baseURL: options.environment ? undefined : this.baseURL,
            maxRetries: this.maxRetries,
            timeout: this.timeout,
            logger: this.logger,
            logLevel: this.logLevel,
            fetch: this.rawFetch,
            fetchOptions: this.fetchOptions,
            apiKey: this.apiKey,
            projectID: this.projectID,
            ...options,
        });
        client.browserRouteCache = this.browserRouteCache;
        client.fetch = createRoutingFetch(client.rawFetch, {
            apiBaseURL: client.baseURL,
            subresources: browserRoutingSubresourcesFromEnv(),
            cache: client.browserRouteCache,
        });
        return client;
    }
    defaultQuery() {
        return this._options.defaultQuery;
    }
    validateHeaders({ values, nulls }) {
        return;
    }
    async authHeaders(opts) {
        return buildHeaders([{ Authorization: `Bearer ${this.apiKey}` }]);
    }
    stringifyQuery(query) {
        return stringifyQuery(query);
    }
    getUserAgent() {
        return `${this.constructor.name}/JS ${VERSION}`;
    }
    defaultIdempotencyKey() {
        return `stainless-node-retry-${uuid4()}`;
    }
    makeStatusError(status, error, message, headers) {
        return APIError.generate(status, error, message, headers);
    }
    buildURL(path, query, defaultBaseURL) {
        const baseURL = (!__classPrivateFieldGet(this, _Kernel_instances, "m", _Kernel_baseURLOverridden).call(this) && defaultBaseURL) || this.baseURL;
        const url = isAbsoluteURL(path) ?
            new URL(path)
            : new URL(baseURL + (baseURL.endsWith('/') && path.startsWith('/') ? path.slice(1) : path));
        const defaultQuery = this.defaultQuery();
        const pathQuery = Object.fromEntries(url.searchParams);
        if (!isEmptyObj(defaultQuery) || !isEmptyObj(pathQuery)) {
            query = { ...pathQuery, ...defaultQuery, ...query };
        }
        if (typeof query === 'object' && query && !Array.isArray(query)) {
            url.search = this.stringifyQuery(query);
        }
        return url.toString();
    }
    /**
     * Used as a callback for mutating the given `FinalRequestOptions` object.
     */
    async prepareOptions(options) { }
    /**
     * Used as a callback for mutating the given `RequestInit` object.
     *
     * This is useful for cases where you want to add certain headers based off of
     * the request properties, e.g. `method` or `url`.
     */
    async prepareRequest(request, { url, options }) { }
    get(path, opts) {
        return this.methodRequest('get', path, opts);
    }
    post(path, opts) {
        return this.methodRequest('post', path, opts);
    }
    patch(path, opts) {
        return this.methodRequest('patch', path, opts);
    }
    put(path, opts) {
        return this.methodRequest('put', path, opts);
    }
    delete(path, opts) {
        return this.methodRequest('delete', path, opts);
    }
    methodRequest(method, path, opts) {
        return this.request(Promise.resolve(opts).then((opts) => {
            return { method, path, ...opts };
        }));
    }
    request(options, remainingRetries = null) {
        return new APIPromise(this, this.makeRequest(options, remainingRetries, undefined));
    }
    async makeRequest(optionsInput, retriesRemaining, retryOfRequestLogID) {
        const options = await optionsInput;
        const maxRetries = options.maxRetries ?? this.maxRetries;
        if (retriesRemaining == null) {
            retriesRemaining = maxRetries;
        }
        await this.prepareOptions(options);
        const { req, url, timeout } = await this.buildRequest(options, {
            retryCount: maxRetries - retriesRemaining,
        });
        await this.prepareRequest(req, { url, options });
        /** Not an API request ID, just for correlating local log entries. */
        const requestLogID = 'log_' + ((Math.random() * (1 << 24)) | 0).toString(16).padStart(6, '0');
        const retryLogStr = retryOfRequestLogID === undefined ? '' : `, retryOf: ${retryOfRequestLogID}`;
        const startTime = Date.now();
        loggerFor(this).debug(`[${requestLogID}] sending request`, formatRequestDetails({
            retryOfRequestLogID,
            method: options.method,
            url,
            options,
            headers: req.headers,
        }));
        if (options.signal?.aborted) {
            throw new APIUserAbortError();
        }
        const controller = new AbortController();
        const response = await this.fetchWithTimeout(url, req, timeout, controller).catch(castToError);
        const headersTime = Date.now();
        if (response instanceof globalThis.Error) {
            const retryMessage = `retrying, ${retriesRemaining} attempts remaining`;
            if (options.signal?.aborted) {
                throw new APIUserAbortError();
            }
            // detect native connection timeout errors
            // deno throws "TypeError: error sending request for url (https://example/): client error (Connect): tcp connect error: Operation timed out (os error 60): Operation timed out (os error 60)"
            // undici throws "TypeError: fetch failed" with cause "ConnectTimeoutError: Connect Timeout Error (attempted address: example:443, timeout: 1ms)"
            // others do not provide enough information to distinguish timeouts from other connection errors
            const isTimeout = isAbortError(response) ||
                /timed? ?out/i.test(String(response) + ('cause' in response ? String(response.cause) : ''));
            if (retriesRemaining) {
                loggerFor(this).info(`[${requestLogID}] connection ${isTimeout ? 'timed out' : 'failed'} - ${retryMessage}`);
                loggerFor(this).debug(`[${requestLogID}] connection ${isTimeout ? 'timed out' : 'failed'} (${retryMessage})`, formatRequestDetails({
                    retryOfRequestLogID,
                    url,
                    durationMs: headersTime - startTime,
                    message: response.message,
                }));
                return this.retryRequest(options, retriesRemaining, retryOfRequestLogID ?? requestLogID);
            }
            loggerFor(this).info(`[${requestLogID}] connection ${isTimeout ? 'timed out' : 'failed'} - error; no more retries left`);
            loggerFor(this).debug(`[${requestLogID}] connection ${isTimeout ? 'timed out' : 'failed'} (error; no more retries left)`, formatRequestDetails({
                retryOfRequestLogID,
                url,
                durationMs: headersTime - startTime,
                message: response.message,
            }));
            if (isTimeout) {
                throw new APIConnectionTimeoutError();
            }
            throw new APIConnectionError({ cause: response });
        }
        const responseInfo = `[${requestLogID}${retryLogStr}] ${req.method} ${url} ${response.ok ? 'succeeded' : 'failed'} with status ${response.status} in ${headersTime - startTime}ms`;
        if (!response.ok) {
            const shouldRetry = await this.shouldRetry(response);
            if (retriesRemaining && shouldRetry) {
                const retryMessage = `retrying, ${retriesRemaining} attempts remaining`;
                // We don't need the body of this response.
                await CancelReadableStream(response.body);
                loggerFor(this).info(`${responseInfo} - ${retryMessage}`);
                loggerFor(this).debug(`[${requestLogID}] response error (${retryMessage})`, formatRequestDetails({
                    retryOfRequestLogID,
                    url: response.url,
                    status: response.status,
                    headers: response.headers,
                    durationMs: headersTime - startTime,
                }));
                return this.retryRequest(options, retriesRemaining, retryOfRequestLogID ?? requestLogID, response.headers);
            }
            const retryMessage = shouldRetry ? `error; no more retries left` : `error; not retryable`;
            loggerFor(this).info(`${responseInfo} - ${retryMessage}`);
            const errText = await response.text().catch((err) => castToError(err).message);
            const errJSON = safeJSON(errText);
            const errMessage = errJSON ? undefined : errText;
            loggerFor(this).debug(`[${requestLogID}] response error (${retryMessage})`, formatRequestDetails({
                retryOfRequestLogID,
                url: response.url,
                status: response.status,
                headers: response.headers,
                message: errMessage,
                durationMs: Date.now() - startTime,
            }));
            const err = this.makeStatusError(response.status, errJSON, errMessage, response.headers);
            throw err;
        }
        loggerFor(this).info(responseInfo);
        loggerFor(this).debug(`[${requestLogID}] response start`, formatRequestDetails({
            retryOfRequestLogID,
            url: response.url,
            status: response.status,
            headers: response.headers,
            durationMs: headersTime - startTime,
        }));
        return { response, options, controller, requestLogID, retryOfRequestLogID, startTime };
    }
    getAPIList(path, Page, opts) {
        return this.requestAPIList(Page, opts && 'then' in opts ?
            opts.then((opts) => ({ method: 'get', path, ...opts }))
            : { method: 'get', path, ...opts });
    }
    requestAPIList(Page, options) {
        const request = this.makeRequest(options, null, undefined);
        return new PagePromise(this, request, Page);
    }
    async fetchWithTimeout(url, init, ms, controller) {
        const { signal, method, ...options } = init || {};
        const abort = this._makeAbort(controller);
        if (signal)
            signal.addEventListener('abort', abort, { once: true });
        const timeout = setTimeout(abort, ms);
        const isReadableBody = (globalThis.ReadableStream && options.body instanceof globalThis.ReadableStream) ||
            (typeof options.body === 'object' && options.body !== null && Symbol.asyncIterator in options.body);
        const fetchOptions = {
            signal: controller.signal,
            ...(isReadableBody ? { duplex: 'half' } : {}),
            method: 'GET',
            ...options,
        };
        if (method) {
            // Custom methods like 'patch' need to be uppercased
            // See https://github.com/nodejs/undici/issues/2294
            fetchOptions.method = method.toUpperCase();
        }
        try {
            // use undefined this binding; fetch errors if bound to something else in browser/cloudflare
            return await this.fetch.call(undefined, url, fetchOptions);
        }
        finally {
            clearTimeout(timeout);
        }
    }
    async shouldRetry(response) {
        // Note this is not a standard header.
        const shouldRetryHeader = response.headers.get('x-should-retry');
        // If the server explicitly says whether or not to retry, obey.
        if (shouldRetryHeader === 'true')
            return true;
        if (shouldRetryHeader === 'false')
            return false;
        // Retry on request timeouts.
        if (response.status === 408)
            return true;
        // Retry on lock timeouts.
        if (response.status === 409)
            return true;
        // Retry on rate limits.
        if (response.status === 429)
            return true;
        // Retry internal errors.
        if (response.status >= 500)
            return true;
        return false;
    }
    async retryRequest(options, retriesRemaining, requestLogID, responseHeaders) {
        let timeoutMillis;
        // Note the `retry-after-ms` header may not be standard, but is a good idea and we'd like proactive support for it.
        const retryAfterMillisHeader = responseHeaders?.get('retry-after-ms');
        if (retryAfterMillisHeader) {
            const timeoutMs = parseFloat(retryAfterMillisHeader);
            if (!Number.isNaN(timeoutMs)) {
                timeoutMillis = timeoutMs;
            }
        }
        // About the Retry-After header: https://developer.mozilla.org/en-US/docs/Web/HTTP/Headers/Retry-After
        const retryAfterHeader = responseHeaders?.get('retry-after');
        if (retryAfterHeader && !timeoutMillis) {
            const timeoutSeconds = parseFloat(retryAfterHeader);
            if (!Number.isNaN(timeoutSeconds)) {
                timeoutMillis = timeoutSeconds * 1000;
            }
            else {
                timeoutMillis = Date.parse(retryAfterHeader) - Date.now();
            }
        }
        // If the API asks us to wait a certain amount of time, just do what it
        // says, but otherwise calculate a default
        if (timeoutMillis === undefined) {
            const maxRetries = options.maxRetries ?? this.maxRetries;
            timeoutMillis = this.calculateDefaultRetryTimeoutMillis(retriesRemaining, maxRetries);
        }
        await sleep(timeoutMillis);
        return this.makeRequest(options, retriesRemaining - 1, requestLogID);
    }
    calculateDefaultRetryTimeoutMillis(retriesRemaining, maxRetries) {
        const initialRetryDelay = 0.5;
        const maxRetryDelay = 8.0;
        const numRetries = maxRetries - retriesRemaining;
        // Apply exponential backoff, but not more than the max.
        const sleepSeconds = Math.min(initialRetryDelay * Math.pow(2, numRetries), maxRetryDelay);
        // Apply some jitter, take up to at most 25 percent of the retry time.
        const jitter = 1 - Math.random() * 0.25;
        return sleepSeconds * jitter * 1000;
    }
    async buildRequest(inputOptions, { retryCount = 0 } = {}) {
        const options = { ...inputOptions };
        const { method, path, query, defaultBaseURL } = options;
        const url = this.buildURL(path, query, defaultBaseURL);
        if ('timeout' in options)
            validatePositiveInteger('timeout', options.timeout);
        options.timeout = options.timeout ?? this.timeout;
        const { bodyHeaders, body } = this.buildBody({ options });
        const reqHeaders = await this.buildHeaders({ options: inputOptions, method, bodyHeaders, retryCount });
        const req = {
            method,
            headers: reqHeaders,
            ...(options.signal && { signal: options.signal }),
            ...(globalThis.ReadableStream &&
                body instanceof globalThis.ReadableStream && { duplex: 'half' }),
            ...(body && { body }),
            ...(this.fetchOptions ?? {}),
            ...(options.fetchOptions ?? {}),
        };
        return { req, url, timeout: options.timeout };
    }
    async buildHeaders({ options, method, bodyHeaders, retryCount, }) {
        let idempotencyHeaders = {};
        if (this.idempotencyHeader && method !== 'get') {
            if (!options.idempotencyKey)
                options.idempotencyKey = this.defaultIdempotencyKey();
            idempotencyHeaders[this.idempotencyHeader] = options.idempotencyKey;
        }
        const headers = buildHeaders([
            idempotencyHeaders,
            {
                Accept: 'application/json',
                'User-Agent': this.getUserAgent(),
                'X-Stainless-Retry-Count': String(retryCount),
                ...(options.timeout ? { 'X-Stainless-Timeout': String(Math.trunc(options.timeout / 1000)) } : {}),
                ...getPlatformHeaders(),
                'X-Kernel-Project-Id': this.projectID,
            },
            await this.authHeaders(options),
            this._options.defaultHeaders,
            bodyHeaders,
            options.headers,
        ]);
        this.validateHeaders(headers);
        return headers.values;
    }
    _makeAbort(controller) {
        // note: we can't just inline this method inside `fetchWithTimeout()` because then the closure
        //       would capture all request options, and cause a memory leak.
        return () => controller.abort();
    }
    buildBody({ options }) {
        const { body, headers: rawHeaders } = options;
        if (!body) {
            // A resource method always passes a `body` key when its operation defines a
            // request body, even if the caller omitted an optional body param. Keep the
            // content-type for those, and only elide it for operations with no body at
            // all (e.g. GET/DELETE).
            if (body == null && 'body' in options) {
                return __classPrivateFieldGet(this, _Kernel_encoder, "f").call(this, { body, headers: buildHeaders([rawHeaders]) });
            }
            return { bodyHeaders: undefined, body: undefined };
        }
        const headers = buildHeaders([rawHeaders]);
        if (
        // Pass raw type verbatim
        ArrayBuffer.isView(body) ||
            body instanceof ArrayBuffer ||
            body instanceof DataView ||
            (typeof body === 'string' &&
                // Preserve legacy string encoding behavior for now
                headers.values.has('content-type')) ||
            // `Blob` is superset of `File`
            (globalThis.Blob && body instanceof globalThis.Blob) ||
            // `FormData` -> `multipart/form-data`
            body instanceof FormData ||
            // `URLSearchParams` -> `application/x-www-form-urlencoded`
            body instanceof URLSearchParams ||
            // Send chunked stream (each chunk has own `length`)
            (globalThis.ReadableStream && body instanceof globalThis.ReadableStream)) {
            return { bodyHeaders: undefined, body: body };
        }
        else if (typeof body === 'object' &&
            (Symbol.asyncIterator in body ||
                (Symbol.iterator in body && 'next' in body && typeof body.next === 'function'))) {
            return { bodyHeaders: undefined, body: ReadableStreamFrom(body) };
        }
        else if (typeof body === 'object' &&
            headers.values.get('content-type') === 'application/x-www-form-urlencoded') {
            return {
                bodyHeaders: { 'content-type': 'application/x-www-form-urlencoded' },
                body: this.stringifyQuery(body),
            };
        }
        else {
            return __classPrivateFieldGet(this, _Kernel_encoder, "f").call(this, { body, headers });
        }
    }
    /**
     * Create a new KernelApp instance.
     *
     * @param name - The name of the app to create.
     * @returns A new KernelApp instance you can attach actions to.
     */
    app(name) {
        return new KernelApp(name);
    }
}
_a = Kernel, _Kernel_encoder = new WeakMap(), _Kernel_instances = new WeakSet(), _Kernel_baseURLOverridden = function _Kernel_baseURLOverridden() {
    return this.baseURL !== environments[this._options.environment || 'production'];
};
Kernel.Kernel = _a;
Kernel.DEFAULT_TIMEOUT = 60000; // 1 minute
Kernel.KernelError = error_KernelError;
Kernel.APIError = APIError;
Kernel.APIConnectionError = APIConnectionError;
Kernel.APIConnectionTimeoutError = APIConnectionTimeoutError;
Kernel.APIUserAbortError = APIUserAbortError;
Kernel.NotFoundError = NotFoundError;
Kernel.ConflictError = ConflictError;
Kernel.RateLimitError = RateLimitError;
Kernel.BadRequestError = BadRequestError;
Kernel.AuthenticationError = AuthenticationError;
Kernel.InternalServerError = InternalServerError;
Kernel.PermissionDeniedError = PermissionDeniedError;
Kernel.UnprocessableEntityError = UnprocessableEntityError;
Kernel.toFile = toFile;
Kernel.Deployments = Deployments;
Kernel.Apps = Apps;
Kernel.Invocations = Invocations;
Kernel.Browsers = Browsers;
Kernel.Profiles = Profiles;
Kernel.Auth = Auth;
Kernel.Proxies = Proxies;
Kernel.Extensions = Extensions;
Kernel.BrowserPools = BrowserPools;
Kernel.Credentials = Credentials;
Kernel.Projects = Projects;
Kernel.Organization = Organization;
Kernel.AuditLogs = AuditLogs;
Kernel.APIKeys = APIKeys;
Kernel.CredentialProviders = CredentialProviders;
//# sourceMappingURL=client.mjs.map
;// CONCATENATED MODULE: ./node_modules/@onkernel/sdk/index.mjs
// File generated from our OpenAPI spec by Stainless. See CONTRIBUTING.md for details.









//# sourceMappingURL=index.mjs.map

/***/ })

};
