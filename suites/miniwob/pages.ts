/** The names of the pinned package's pages, so that listing tasks downloads nothing. */

export const PAGES = `
ascending-numbers bisect-angle book-flight book-flight-nodelay button-delay buy-ticket chase-circle
choose-date choose-date-easy choose-date-medium choose-date-nodelay choose-list circle-center
click-button click-button-sequence click-checkboxes click-checkboxes-large click-checkboxes-soft
click-checkboxes-transfer click-collapsible click-collapsible-2 click-collapsible-2-nodelay
click-collapsible-nodelay click-color click-dialog click-dialog-2 click-link click-menu click-menu-2
click-option click-pie click-pie-nodelay click-scroll-list click-shades click-shape click-tab
click-tab-2 click-tab-2-easy click-tab-2-hard click-tab-2-medium click-test click-test-2
click-test-transfer click-widget copy-paste copy-paste-2 count-shape count-sides daily-calendar
drag-box drag-circle drag-cube drag-items drag-items-grid drag-shapes drag-shapes-2
drag-single-shape drag-sort-numbers draw-circle draw-line email-inbox email-inbox-delete
email-inbox-forward email-inbox-forward-nl email-inbox-forward-nl-turk email-inbox-important
email-inbox-nl-turk email-inbox-noscroll email-inbox-reply email-inbox-star-reply enter-date
enter-password enter-text enter-text-2 enter-text-dynamic enter-time find-greatest find-midpoint
find-word focus-text focus-text-2 form-sequence form-sequence-2 form-sequence-3 generate-number
grid-coordinate guess-number highlight-text highlight-text-2 hot-cold hover-shape identify-shape
login-user login-user-popup moving-items multi-layouts multi-orderings navigate-tree
number-checkboxes odd-or-even order-food phone-book read-table read-table-2 resize-textarea
right-angle scroll-text scroll-text-2 search-engine sign-agreement simon-says simple-algebra
simple-arithmetic social-media social-media-all social-media-some stock-market terminal text-editor
text-transform tic-tac-toe unicode-test use-autocomplete use-autocomplete-nodelay use-colorwheel
use-colorwheel-2 use-slider use-slider-2 use-spinner visual-addition
flight.AA flight.Alaska flight.Alaska-auto
`
  .trim()
  .split(/\s+/);

/**
 * The reward that counts as a success, on pages where it falls with every pixel or shade that an
 * answer is off. The best click there is may earn less than 1.
 */
export const ENOUGH: Record<string, number> = {
  "bisect-angle": 0.9,
  "circle-center": 0.9,
  "find-midpoint": 0.9,
  "right-angle": 0.95,
  "use-colorwheel": 0.95,
  "use-colorwheel-2": 0.95,
};

const RUNS_OUT = "the page plays out within 10 s of loading, before an agent has started";
const OPEN_SCORING =
  "its form is scored by a call from a frame to the outer page, which any script could make";

/** Why a page cannot be a task. The saved airline sites are named as the package names them. */
export const SKIPPED: Record<string, string> = {
  "chase-circle": RUNS_OUT,
  "moving-items": RUNS_OUT,
  "simon-says": RUNS_OUT,
  "stock-market": RUNS_OUT,
  "hover-shape": "the page never gives a reward",
  "flight.AA": OPEN_SCORING,
  "flight.Alaska": OPEN_SCORING,
  "flight.Alaska-auto": OPEN_SCORING,
};
