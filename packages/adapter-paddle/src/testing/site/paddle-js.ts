/** The stand-in for Paddle.js. It shows the checkout page in a frame, and passes that page's events on. */
export const PADDLE_JS = `(() => {
  const origin = new URL(document.currentScript.src).origin;
  let options = {};
  let frame = null;
  let settings = {};
  let lastData = {};

  function emit(event) {
    lastData = event.data ?? lastData;
    options.eventCallback?.(event);
  }

  function close() {
    if (!frame) return;
    frame.remove();
    frame = null;
    emit({ name: 'checkout.closed', data: lastData });
  }

  function open(checkout) {
    if (!Paddle.Initialized) throw new Error('Call Paddle.Initialize() before Paddle.Checkout.open()');
    frame?.remove();
    settings = { ...options.checkout?.settings, ...checkout.settings };
    const inline = settings.displayMode === 'inline';
    frame = Object.assign(document.createElement('iframe'), { name: 'paddle_frame', title: 'Checkout' });
    frame.src = origin + '/checkout#' + encodeURIComponent(JSON.stringify({ ...checkout, settings }));
    frame.style.cssText = inline
      ? 'width:100%;height:640px;border:0;' + (settings.frameStyle ?? '')
      : 'position:fixed;inset:0;width:100%;height:100%;border:0;z-index:2147483647;color-scheme:light dark';
    (inline ? document.getElementsByClassName(settings.frameTarget)[0] : document.body).append(frame);
  }

  addEventListener('message', ({ source, data: event }) => {
    if (!frame || source !== frame.contentWindow) return;
    if (event.name === 'checkout.closed') return close();
    emit(event);
    if (event.name === 'checkout.completed' && settings.successUrl) location.assign(settings.successUrl);
  });

  function openLinked() {
    const transactionId = new URLSearchParams(location.search).get('_ptxn');
    if (transactionId) open({ transactionId });
  }

  const Paddle = {
    Initialized: false,
    Environment: { set() {} },
    Initialize(given) {
      if (!given?.token) throw new Error('Paddle.Initialize() needs a client-side token. The fake takes any');
      options = given;
      Paddle.Initialized = true;
      if (document.body) openLinked();
      else addEventListener('DOMContentLoaded', openLinked);
    },
    Update(given) {
      options = { ...options, ...given };
    },
    Checkout: { open, close },
  };
  // The package @paddle/paddle-js looks for the second name, and then loads nothing from Paddle.
  window.Paddle = window.PaddleBillingV1 = Paddle;
})();
`;
