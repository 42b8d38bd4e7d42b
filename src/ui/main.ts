import { mount } from 'svelte';
import './styles/index.css';
import App from './App.svelte';
import { createApp } from './app.ts';
import { installDevtools } from './devtools.ts';

const app = createApp();
installDevtools(app);
const target = document.getElementById('app')!;
target.replaceChildren();
mount(App, { target, props: { app } });
