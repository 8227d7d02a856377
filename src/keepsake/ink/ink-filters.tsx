import type { ReactNode } from 'react';

/** What paper does to ink and to seal paste, for every picture on the page. */
export function InkFilters(): ReactNode {
  return (
    <svg className="filters" aria-hidden="true">
      <filter id="on-paper" x="-10%" y="-10%" width="120%" height="120%" colorInterpolationFilters="sRGB">
        <feTurbulence type="fractalNoise" baseFrequency="0.07" numOctaves="3" result="fibres" />
        <feDisplacementMap
          in="SourceGraphic"
          in2="fibres"
          scale="7"
          xChannelSelector="R"
          yChannelSelector="G"
        />
        <feGaussianBlur stdDeviation="0.7" result="ink" />
        <feGaussianBlur stdDeviation="4" />
        <feColorMatrix values="1 0 0 0 0  0 1 0 0 0  0 0 1 0 0  0 0 0 0.35 0" />
        <feComposite in="ink" operator="over" />
      </filter>
      <filter id="stamped" colorInterpolationFilters="sRGB">
        <feTurbulence type="fractalNoise" baseFrequency="0.28" numOctaves="2" seed="4" result="grain" />
        <feDisplacementMap
          in="SourceGraphic"
          in2="grain"
          scale="1.6"
          xChannelSelector="R"
          yChannelSelector="G"
          result="paste"
        />
        <feColorMatrix in="grain" values="0 0 0 0 0  0 0 0 0 0  0 0 0 0 0  0 0 -7 0 5.4" />
        <feComposite in="paste" operator="in" />
      </filter>
    </svg>
  );
}
