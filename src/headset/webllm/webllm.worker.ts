import { MLCEngine } from '@mlc-ai/web-llm';
import { serveEngine } from './serve-engine.ts';
import type { FromWorker, ToWorker } from './worker-messages.ts';

const post = (message: FromWorker): void => self.postMessage(message);

/** WebLLM tells nobody of a lost device and may then never answer, so each one that it opens is watched from here. */
function watchDevices(): void {
  // Held, since one that is collected may be reported lost.
  const devices: GPUDevice[] = [];
  const { requestDevice } = GPUAdapter.prototype;
  GPUAdapter.prototype.requestDevice = async function (descriptor): Promise<GPUDevice> {
    const device = await requestDevice.call(this, descriptor);
    devices.push(device);
    void device.lost.then(({ message }) => post({ type: 'fault', fault: 'device-lost', cause: message }));
    return device;
  };
}

if (navigator.gpu) watchDevices();
const receive = serveEngine(new MLCEngine({ logLevel: 'SILENT' }), location.origin, post);
self.addEventListener('message', ({ data }: MessageEvent<ToWorker>) => void receive(data));
