// What the page shows until the arcade has started, and in its place when it can't run.

const cover = /** @type {HTMLElement} */ (document.querySelector('.cover'));
const message = /** @type {HTMLElement} */ (cover.querySelector('#message'));
const progress = /** @type {HTMLProgressElement} */ (cover.querySelector('progress'));
const retry = /** @type {HTMLButtonElement} */ (cover.querySelector('button'));

/** The arcade's own strings are in the module, which may be what is missing. */
const STRINGS = {
  en: {
    lacks: 'Pentacade needs {1}, which this browser lacks or has turned off.',
    failed: 'Pentacade could not start ({1}).',
    stopped: 'Pentacade stopped ({1}).',
    retry: 'Try again',
  },
  ru: {
    lacks: 'Для Pentacade нужен {1}, но в этом браузере его нет или он выключен.',
    failed: 'Не удалось запустить Pentacade ({1}).',
    stopped: 'Игра остановилась ({1}).',
    retry: 'Повторить',
  },
};

/** @param {number} bytes of the module, whose size is the bar's `max` */
export function showProgress(bytes) {
  progress.value = bytes;
}

export function hideCover() {
  cover.hidden = true;
}

/**
 * @param {'lacks' | 'failed' | 'stopped'} kind
 * @param {string} detail
 */
export function showFailure(kind, detail) {
  const language = new URLSearchParams(location.search).get('lang') ?? navigator.language;
  const strings = STRINGS[/^ru/i.test(language) ? 'ru' : 'en'];
  message.textContent = strings[kind].replace('{1}', () => detail);
  retry.textContent = strings.retry;
  retry.hidden = kind === 'lacks';
  cover.hidden = false;
  progress.hidden = true;
  /** @type {HTMLElement} */ (document.querySelector('canvas')).hidden = true;
}
