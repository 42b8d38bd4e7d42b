<!-- @component One turn's trace, in the order that the work was done. -->
<script lang="ts">
  import type { Trace } from '../../../assistant/trace.ts';
  import type { DialogueEvent } from '../../../dialogue/patch.ts';
  import { formatFigure } from '../../../evaluation/format.ts';
  import { capitalize, formatCount } from '../../../common/format.ts';
  import { useApp } from '../../context.ts';
  import Bars, { type Bar } from '../charts/Bars.svelte';
  import Columns from '../Columns.svelte';
  import Panel from '../Panel.svelte';
  import Changes from './Changes.svelte';
  import Evidence from './Evidence.svelte';
  import Routes from './Routes.svelte';
  import Stages from './Stages.svelte';

  interface Props {
    trace: Trace;
    /** The traces of the turns around it, itself included. */
    history: Trace[];
    /** The log before this turn. */
    earlier: DialogueEvent[];
    /** In a replay, the product that the shopper has in mind. */
    target?: string;
  }

  let { trace, history, earlier, target }: Props = $props();

  const app = useApp();

  function countBar(label: string, count: number, isShown = false): Bar {
    return { label, value: Math.log1p(count), text: formatCount(count), tone: isShown ? 'main' : 'quiet' };
  }

  const candidates = $derived([
    countBar('Catalog', app.engine.info?.productCount ?? 0),
    ...history.map(({ turn, candidates }) => countBar(`Turn ${turn}`, candidates, turn === trace.turn)),
  ]);
  const questions = $derived(
    trace.questions
      .toSorted((a, b) => b.value - a.value)
      .map(({ attribute, value, chosen }): Bar => {
        const name = attribute === 'other' ? 'Open question' : capitalize(attribute.replaceAll('_', ' '));
        const label = chosen ? `${name} (asked)` : name;
        return { label, value, text: formatFigure(value), tone: chosen ? 'main' : 'quiet' };
      }),
  );
</script>

<Columns>
  <Panel title="What changed" hint="The patch that this turn made to the state.">
    <Changes {trace} {earlier} />
  </Panel>
  <Panel
    title="Candidates"
    hint="Products still likely to be the one, whether or not they match in full. The scale is logarithmic."
  >
    <Bars bars={candidates} />
  </Panel>
</Columns>
<Panel title="Evidence" hint="The head of the ranking. Open a score to see its parts.">
  <p>{trace.why}</p>
  <Evidence products={trace.products} {target} />
</Panel>
<Columns>
  <Panel title="Routes" hint="The ways that products were found, and how many each pair shares.">
    <Routes routes={trace.routes} />
  </Panel>
  <Panel title="Questions" hint="The value that the preset put on each question it could ask.">
    {#if questions.length}<Bars bars={questions} />{:else}<p class="muted">No question was weighed.</p>{/if}
  </Panel>
</Columns>
<Panel title="Stages" hint="What the {trace.preset} preset ran, in order.">
  <Stages stages={trace.stages} />
</Panel>
