// A classic script in old syntax, since the browsers that it is for may not be able to parse the app.
(function () {
  var css = window.CSS && CSS.supports;
  if (css && CSS.supports('color', 'light-dark(red, red)') && CSS.supports('selector(:has(a))')) return;
  var page = document.getElementById('app');
  page.removeAttribute('id');
  page.setAttribute('role', 'alert');
  page.style.cssText = 'margin: 2em; padding: 1em; font: 18px/1.5 sans-serif; color: #000; background: #fff';
  page.textContent =
    'This browser is too old for this shop. Update it, or use another: ' +
    'Chrome or Edge 123, Firefox 121, Safari 17.5, or any later version.';
})();
