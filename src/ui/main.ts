import { mount } from 'svelte';
import './styles/index.css';
import App from './App.svelte';
import { createApp } from './app.ts';
import { installDevtools } from './devtools.ts';

// In a browser that is too old, browser-check.js has put a message in its place.
const target = document.getElementById('app');
if (target) {
  const app = createApp();
  installDevtools(app);
  mount(App, { target, props: { app } });
}
