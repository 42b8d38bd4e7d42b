<!-- @component One turn's trace, in the order that the work was done. -->
<script lang="ts">
  import type { Trace } from '../../../agent/trace.ts';
  import type { DialogueEvent } from '../../../dialogue/patch.ts';
  import { formatFigure } from '../../../evaluation/format.ts';
  import { capitalize, formatCount } from '../../components/format.ts';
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

  const candidates = $derived(
    history.map(({ turn, candidates }): Bar => ({
      label: `Turn ${turn}`,
      value: Math.log1p(candidates),
      text: formatCount(candidates),
      tone: turn === trace.turn ? 'main' : 'quiet',
    })),
  );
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
  <Panel title="Candidates" hint="Products still in the running, on a logarithmic scale.">
    <Bars bars={candidates} />
  </Panel>
</Columns>
<Panel title="Evidence" hint="The head of the ranking. Open a product for the parts of its score.">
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
