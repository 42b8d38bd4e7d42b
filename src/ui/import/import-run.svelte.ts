import { proxy } from 'comlink';
import type { Field, ImportProgress, ImportSettings } from '../../../catalog/import/options.ts';
import type { ColumnUse, FileSummary } from '../../../catalog/import/summary.ts';
import type { ImportWorker, Reading } from '../../../workers/import.ts';
import { messageOf } from '../../common/errors.ts';
import { countOf, formatBytes, formatCount } from '../../common/format.ts';
import { WorkerStopped, type Connection } from '../../../workers/connection.ts';
import type { Library } from '../storage/library.svelte.ts';
import { startImportWorker } from './import-worker.ts';

export interface Activity {
  step: 'reading' | 'building' | 'storing';
  label: string;
  value: number | null;
  detail?: string;
}

/** A file with the owner's corrections, and what was last read from it. */
export interface ChosenFile {
  key: number;
  file: File;
  settings: ImportSettings;
  columns: ColumnUse[];
  summary?: FileSummary;
}

/** A change to any of these makes other columns, so the corrections of the old ones go. */
const RESHAPING = ['sheet', 'delimiter', 'format'];
const STOPPED =
  'The import stopped, perhaps for lack of memory. Close other tabs and try again, or import a smaller file.';

/** One import, from the chosen files to a stored catalog. Nothing is stored or switched before its last step. */
export class ImportRun {
  files = $state.raw<ChosenFile[]>([]);
  /** For all the files. */
  settings = $state.raw<ImportSettings>({});
  name = $state('');
  /** Whether a stored catalog of the same name gives way to this one. */
  replaces = $state(true);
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
  #lastKey = 0;
  #lastRead = Promise.resolve();

  constructor(library: Library) {
    this.#library = library;
  }

  get doubt() {
    return this.reading?.kind === 'doubt' ? this.reading.doubt : undefined;
  }

  get namesake() {
    return this.#library.named(this.#givenName);
  }

  get #givenName(): string {
    return this.name.trim() || this.files[0].file.name;
  }

  choose(files: File[]): Promise<void> {
    this.cancel();
    this.name = files[0].name.replace(/(?:\.\w{2,6})?(?:\.gz|\.zip)?$/i, '') || files[0].name;
    return this.add(files);
  }

  add(files: File[]): Promise<void> {
    const added = files.map((file) => ({ key: ++this.#lastKey, file, settings: {}, columns: [] }));
    this.files = [...this.files, ...added];
    return this.read();
  }

  remove(index: number): Promise<void> {
    this.files = this.files.toSpliced(index, 1);
    // A question names its file by its place.
    if (this.doubt) this.reading = null;
    return this.read();
  }

  adjust(settings: ImportSettings): Promise<void> {
    this.settings = { ...this.settings, ...settings };
    return this.read();
  }

  adjustFile(index: number, change: ImportSettings): Promise<void> {
    const chosen = this.files[index];
    const reset = RESHAPING.some((name) => name in change) && { columns: undefined };
    this.files = this.files.with(index, { ...chosen, settings: { ...chosen.settings, ...reset, ...change } });
    return this.read();
  }

  /** No field puts the column back to what Winnow would choose. */
  correct(index: number, ref: string, field: Field | undefined): Promise<void> {
    // A file has one title and one price, so an earlier choice of either gives way.
    const others = Object.entries(this.files[index].settings.columns ?? {}).filter(
      ([other, earlier]) => other !== ref && (earlier !== field || (field !== 'title' && field !== 'price')),
    );
    return this.adjustFile(index, {
      columns: { ...Object.fromEntries(others), ...(field && { [ref]: field }) },
    });
  }

  cancel(): void {
    this.#interrupt();
    this.files = [];
    this.settings = {};
    this.replaces = true;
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
        worker.read(
          this.files.map(({ file, settings }) => ({ file, settings })),
          this.settings,
          onProgress,
        ),
      );
      if (!isCurrent()) return;
      this.reading = reading;
      this.files = this.files.map((chosen, index) => {
        const summary = reading.kind === 'export' ? reading.preview.summary.files[index] : undefined;
        if (this.doubt?.file === index) return { ...chosen, summary, columns: this.doubt.columns ?? [] };
        return summary ? { ...chosen, summary, columns: summary.columns } : chosen;
      });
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
      const contents = this.reading?.kind === 'built' ? this.files[0].file : await this.#build(show);
      if (!isCurrent()) return;
      show({ step: 'storing', label: 'Storing it on this device', value: null });
      const { id } = await this.#library.add(this.#givenName, contents, this.replaces);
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
