// The only script that talks to the server. Another transport gives the same connect().

const RETRY_MS = 1000;

// Calls opened() before each connection's first news, news(parts) with each part of the view that
// has changed, and closed() if the other end goes. It returns send(message).
export function connect({ opened, news, closed }) {
  let socket;
  function dial() {
    socket = new WebSocket(`ws://${location.host}/socket${location.search}`);
    socket.onopen = opened;
    socket.onmessage = (message) => news(JSON.parse(message.data));
    socket.onclose = () => {
      closed();
      setTimeout(dial, RETRY_MS);
    };
  }
  dial();
  return (message) => {
    if (socket.readyState === WebSocket.OPEN) socket.send(message);
  };
}
