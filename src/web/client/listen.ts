import { element, pageData } from './dom.ts';

/** Hears the page's stream. The browser reconnects by itself, and until it has, the page says so. */
export function listen<Message>(hear: (message: Message) => void): void {
  const notice = element('p', { className: 'offline', role: 'status', hidden: true });
  document.body.append(notice);
  const source = new EventSource(pageData<{ events: string }>().events);
  source.onmessage = ({ data }) => hear(JSON.parse(data));
  source.onopen = () => {
    notice.hidden = true;
  };
  source.onerror = () => {
    notice.hidden = false;
    notice.textContent =
      source.readyState === source.CLOSED
        ? 'This sitting is over. Ask the GM for the new address.'
        : 'Waiting for the game…';
  };
}
