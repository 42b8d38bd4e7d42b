import { proxy } from 'comlink';
import type { Field, ImportProgress, ImportSettings } from '../../../catalog/import/options.ts';
import type { ImportWorker, Reading } from '../../../workers/import.ts';
import { messageOf } from '../../common/errors.ts';
import { countOf, formatBytes, formatCount } from '../../common/format.ts';
import { WorkerStopped, type Connection } from '../bridge/connection.ts';
import type { Library } from '../storage/library.svelte.ts';
import { startImportWorker } from './import-worker.ts';

export interface Activity {
  step: 'reading' | 'building' | 'storing';
  label: string;
  value: number | null;
  detail?: string;
}

const STOPPED =
  'The import stopped, perhaps for lack of memory. Close other tabs and try again, or import a smaller file.';

/** One import, from the chosen files to a stored catalog. Nothing is stored or switched before its last step. */
export class ImportRun {
  files = $state.raw<File[]>([]);
  settings = $state.raw<ImportSettings>({});
  name = $state('');
  /** The last reading stays while the next is made, so that the control being used stays too. */
  reading = $state.raw<Reading | null>(null);
  activity = $state.raw<Activity | null>(null);
  problem = $state<string | null>(null);
  /** The worker holds the products of the present files and settings. */
  isRead = $state(false);

  readonly #library: Library;
  #worker: Connection<ImportWorker> | undefined;
  /** Counts the pieces of work, so that one that was cancelled or overtaken can tell. */
  #turn = 0;
  #lastRead = Promise.resolve();

  constructor(library: Library) {
    this.#library = library;
  }

  choose(files: File[]): Promise<void> {
    this.cancel();
    this.files = files;
    this.name = files[0].name.replace(/(?:\.\w{2,6})?(?:\.gz|\.zip)?$/i, '') || files[0].name;
    return this.read();
  }

  add(files: File[]): Promise<void> {
    this.files = [...this.files, ...files];
    return this.read();
  }

  adjust(settings: ImportSettings): Promise<void> {
    this.settings = { ...this.settings, ...settings };
    return this.read();
  }

  correct(column: string, field: Field): Promise<void> {
    // There is one title and one price, so an earlier choice of either gives way.
    const others = Object.entries(this.settings.columns ?? {}).filter(
      ([, earlier]) => earlier !== field || (field !== 'title' && field !== 'price'),
    );
    return this.adjust({ columns: { ...Object.fromEntries(others), [column]: field } });
  }

  cancel(): void {
    this.#interrupt();
    this.files = [];
    this.settings = {};
    this.reading = this.problem = null;
  }

  read(): Promise<void> {
    if (this.activity) this.#interrupt();
    this.isRead = false;
    return (this.#lastRead = this.#attempt(async (show, isCurrent) => {
      show({ step: 'reading', label: 'Reading', value: null });
      const onProgress = proxy(({ file, bytesRead, bytesTotal, products }: ImportProgress) => {
        const detail = products ? countOf(products, 'product') : formatBytes(bytesRead);
        show({ step: 'reading', label: `Reading ${file}`, value: bytesRead / bytesTotal, detail });
      });
      if (this.#worker?.closed !== false) this.#worker = startImportWorker();
      const reading = await this.#worker.call<Reading>((worker) =>
        worker.read(this.files, this.settings, onProgress),
      );
      if (!isCurrent()) return;
      this.reading = reading;
      this.isRead = reading.kind !== 'doubt';
    }));
  }

  /** Builds the catalog, stores it and switches to it. Resolves to whether the shop is now the new one. */
  async finish(): Promise<boolean> {
    // Leaving a text field for the button starts a reading just before the click.
    await this.#lastRead;
    if (!this.isRead || this.activity) return false;
    let switched = false;
    await this.#attempt(async (show, isCurrent) => {
      const contents = this.reading?.kind === 'built' ? this.files[0] : await this.#build(show);
      if (!isCurrent()) return;
      show({ step: 'storing', label: 'Storing it on this device', value: null });
      const { id } = await this.#library.add(this.name.trim() || this.files[0].name, contents);
      if (!isCurrent()) return;
      await this.#library.switchTo(id);
      switched = true;
    });
    return switched;
  }

  #build(show: (activity: Activity) => void): Promise<Uint8Array> {
    const building = { step: 'building', label: 'Building the catalog' } as const;
    show({ ...building, value: null });
    const onProgress = proxy((done: number, total: number) => {
      if (this.activity?.step !== 'building') return;
      show({ ...building, value: done / total, detail: `${formatCount(done)} of ${formatCount(total)}` });
    });
    return this.#worker!.call((worker) => worker.build(onProgress));
  }

  #interrupt(): void {
    this.#turn++;
    this.#worker?.close();
    this.activity = null;
    this.isRead = false;
  }

  async #attempt(
    work: (show: (activity: Activity) => void, isCurrent: () => boolean) => Promise<void>,
  ): Promise<void> {
    const turn = ++this.#turn;
    const isCurrent = () => turn === this.#turn;
    this.problem = null;
    try {
      await work((activity) => isCurrent() && (this.activity = activity), isCurrent);
    } catch (error) {
      if (isCurrent()) this.problem = error instanceof WorkerStopped ? STOPPED : messageOf(error);
      if (isCurrent() && error instanceof WorkerStopped) this.isRead = false;
    }
    if (!isCurrent()) return;
    // Progress travels on a port of its own, and may arrive after the result.
    this.#turn++;
    this.activity = null;
  }
}
