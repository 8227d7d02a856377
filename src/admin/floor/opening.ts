/** A dialog that the floor page can show. */
export type Opening =
  | { dialog: 'controls' | 'booking' | 'text'; headset: number }
  | { dialog: 'keepsake'; visit: string }
  | { dialog: 'group' | 'evacuation' };

export type Open = (opening: Opening) => void;
