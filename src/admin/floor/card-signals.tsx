import { BatteryCharging, BatteryFull, BatteryLow, BatteryMedium, Moon, Wifi, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FloorCard } from '../../protocol/floor.ts';
import { useWords } from '../shell/language.ts';
import { WORDS } from './words.ts';

/** Below this, a headset may not last another visit. */
const LOW_PERCENT = 20;
const FULL_PERCENT = 70;
const CONNECTIONS = { live: Wifi, asleep: Moon, lost: WifiOff };

/** Battery and connection. */
export function CardSignals({ card: { connection, status } }: { card: FloorCard }): ReactNode {
  const words = useWords(WORDS);
  const Connection = CONNECTIONS[connection];
  const battery = status?.battery;
  const isLow = !!battery && !battery.isCharging && battery.percent < LOW_PERCENT;
  const Level = (battery?.percent ?? 0) < FULL_PERCENT ? BatteryMedium : BatteryFull;
  const Battery = (battery?.isCharging && BatteryCharging) || (isLow ? BatteryLow : Level);
  return (
    <div className="floor-signals">
      {battery && (
        <span role="img" aria-label={words.battery(battery.percent, battery.isCharging)} data-bad={isLow}>
          <Battery aria-hidden />
          {battery.percent}%
        </span>
      )}
      <span role="img" aria-label={words.connections[connection]} data-bad={connection === 'lost'}>
        <Connection aria-hidden />
      </span>
    </div>
  );
}
