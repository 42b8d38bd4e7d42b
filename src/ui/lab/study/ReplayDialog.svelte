<script lang="ts">
  import type { Replay } from '../../../evaluation/replay.ts';
  import { messageOf } from '../../../common/errors.ts';
  import Dialog from '../../components/Dialog.svelte';
  import Notice from '../../components/Notice.svelte';
  import Progress from '../../components/Progress.svelte';
  import ReplayView from './ReplayView.svelte';

  let { title, replay, onclose }: { title: string; replay: Promise<Replay>; onclose: () => void } = $props();
</script>

<Dialog {title} size="wide" {onclose}>
  {#await replay}
    <Progress label="Playing the session again" />
  {:then played}
    <ReplayView replay={played} />
  {:catch error}
    <Notice tone="bad">{messageOf(error)}</Notice>
  {/await}
</Dialog>
