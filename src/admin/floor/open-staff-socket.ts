import { WebSocket as ReconnectingSocket } from 'partysocket';

const RECONNECT = { minReconnectionDelay: 500, maxReconnectionDelay: 5000 };

/** Hands over each message's JSON. It reconnects by itself until it is closed. */
export function openStaffSocket<Message>(path: string, take: (message: Message) => void): ReconnectingSocket {
  const socket = new ReconnectingSocket(location.origin.replace(/^http/, 'ws') + path, [], RECONNECT);
  socket.addEventListener('message', ({ data }) => take(JSON.parse(data)));
  return socket;
}
