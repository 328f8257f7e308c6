// Puppeteer can't drive WebKit. These are the few parts of its interface that the tour and the
// helpers of `test/support/browser.ts` use, over WebDriver.
import { EventEmitter } from 'node:events';
import { Key, WebElement, type WebDriver } from 'selenium-webdriver';

type Script = string | ((...values: never[]) => unknown);

/** WebDriver has no hook before a page's own scripts, so this comes with each call instead. */
const PRELUDE = `
  var __name = (value) => value;
  if (!window.uncaught) {
    window.uncaught = [];
    addEventListener('error', (event) => uncaught.push(event.message));
    addEventListener('unhandledrejection', (event) => uncaught.push(String(event.reason)));
    addEventListener('securitypolicyviolation', (event) => uncaught.push(event.violatedDirective));
  }`;

/** `ArrowLeft` is `Key.ARROW_LEFT`, and `KeyC` is `c`. */
function keyOf(name: string): string {
  if (name.length === 1) return name;
  if (/^(Key|Digit).$/.test(name)) return name.at(-1)!.toLowerCase();
  return Key[name.replace(/\B[A-Z]/g, '_$&').toUpperCase()];
}

export class DrivenPage extends EventEmitter {
  private timeoutMs = 30_000;
  private isOpen = true;
  private size: { width: number; height: number } | null = null;

  readonly keyboard = {
    press: (key: string) => this.keyboard.type(keyOf(key)),
    type: (text: string) => this.driver.actions().sendKeys(text).perform(),
  };

  constructor(
    readonly driver: WebDriver,
    private readonly quit: () => Promise<void>,
  ) {
    super();
  }

  setDefaultTimeout = (ms: number) => void (this.timeoutMs = ms);
  getDefaultTimeout = () => this.timeoutMs;
  isClosed = () => !this.isOpen;
  viewport = () => this.size;
  browserContext = () => this;
  /** WebDriver can do neither. */
  evaluateOnNewDocument = async () => {};
  emulateMediaFeatures = async () => {};

  async close(): Promise<void> {
    this.isOpen = false;
    await this.quit();
  }

  async goto(url: string): Promise<void> {
    await this.evaluate('0');
    await this.driver.get(url);
  }

  async reload(): Promise<void> {
    await this.goto(await this.driver.getCurrentUrl());
  }

  /** Sizes the window so that the page inside it has this size. */
  async setViewport({ width, height }: { width: number; height: number }): Promise<void> {
    this.size = { width, height };
    const window = this.driver.manage().window();
    await this.driver.wait(
      async () => {
        const [across, down] = (await this.evaluate('[innerWidth, innerHeight]')) as number[];
        if (across === width && down === height) return true;
        const outer = await window.getRect();
        await window.setRect({
          width: outer.width + width - across,
          height: outer.height + height - down,
        });
        return false;
      },
      this.timeoutMs,
      `The window never became ${width}×${height}`,
    );
  }

  /** A string must be one expression. */
  async evaluate(script: Script, ...values: unknown[]): Promise<unknown> {
    const expression = typeof script === 'string' ? script : `(${String(script)})(...arguments)`;
    const [result, errors] = await this.driver.executeScript<[unknown, string[]]>(
      `${PRELUDE} return Promise.resolve((${expression})).then((it) => [it, uncaught.splice(0)]);`,
      ...values,
    );
    for (const error of errors) this.emit('pageerror', error);
    return result;
  }

  async evaluateHandle(script: Script) {
    const found = await this.evaluate(script);
    return { asElement: () => (found instanceof WebElement ? this.handleOf(found) : null) };
  }

  private handleOf(element: WebElement) {
    const evaluate = (script: Script, ...values: unknown[]) =>
      this.evaluate(script, element, ...values);
    return {
      evaluate,
      // WebKit's own click takes a shadow root's host for something that covers the element.
      click: async () => {
        const middle = await evaluate((target: Element) => {
          target.scrollIntoView({ block: 'nearest' });
          const { x, y, width, height } = target.getBoundingClientRect();
          return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
        });
        await this.driver
          .actions()
          .move({ ...(middle as object), duration: 0 })
          .click()
          .perform();
      },
      type: async (text: string) => {
        await evaluate((target: HTMLElement) => target.focus());
        await this.keyboard.type(text);
      },
    };
  }
}
