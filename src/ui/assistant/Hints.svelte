<!-- @component Heads the conversation on a wide screen, and scrolls away as it grows. -->
<script lang="ts"></script>

<div>
  <h2>Your assistant</h2>
  <p class="muted">
    Talk as you would in a shop: <q>something cheaper</q>, <q>anything but black</q>,
    <q>like the second one</q>. Tap a chip to change what I have understood.
  </p>
</div>

<style>
  div {
    margin-bottom: auto;
    padding-block: var(--space-1) var(--space-5);
  }

  h2 {
    margin-bottom: var(--space-1);
    font-size: var(--text-lg);
  }

  p {
    font-size: var(--text-sm);
  }

  @media (width < 56rem) {
    div {
      display: none;
    }
  }
</style>
