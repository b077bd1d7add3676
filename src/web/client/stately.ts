// Hands the inspection events to Stately's hosted inspector, as the bridge in @statelyai/inspect/server does.
import { element, pageData } from './dom.ts';
import { listen } from './listen.ts';

const { address } = pageData<{ address: string }>();
const { origin } = new URL(address);
const frame = element('iframe', { src: address, title: 'Stately inspector' });
let events: unknown[] = [];
let isConnected = false;

addEventListener('message', ({ source, data }) => {
  if (source !== frame.contentWindow || data?.type !== '@statelyai.connected') return;
  isConnected = true;
  for (const event of events) frame.contentWindow?.postMessage(event, origin);
});
document.body.append(frame);

listen<{ type: string }>((message) => {
  if (message.type === 'atlas') {
    events = [];
    return;
  }
  events.push(message);
  if (isConnected) frame.contentWindow?.postMessage(message, origin);
});
