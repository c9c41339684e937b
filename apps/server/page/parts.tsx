/** Small pieces that several views use. */
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export function Problem({ error }: { error?: Error }) {
  return error ? (
    <p class="problem" role="alert">
      {error.message}
    </p>
  ) : null;
}

export function Empty({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="empty">
      <h2>{title}</h2>
      <p>{children}</p>
    </div>
  );
}

/** A share from 0 to 1. Its figure stands beside it. */
export function Bar({ share }: { share: number }) {
  return (
    <span class="bar" aria-hidden="true">
      <span style={{ width: percent(share) }} />
    </span>
  );
}

interface FileProps {
  onFiles(files: File[]): void;
  children: ComponentChildren;
}

export function FileButton({ onFiles, multiple, children }: FileProps & { multiple?: boolean }) {
  const input = useRef<HTMLInputElement>(null);
  function pick({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    if (currentTarget.files?.length) onFiles([...currentTarget.files]);
    currentTarget.value = "";
  }
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {children}
      </button>
      <input ref={input} type="file" hidden multiple={multiple} onChange={pick} />
    </>
  );
}

export function DropZone({ onFiles, label, children }: FileProps & { label: string }) {
  const [isOver, setOver] = useState(false);
  function hover(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setOver(event.type === "dragover");
    if (event.type === "drop") onFiles([...event.dataTransfer.files]);
  }
  return (
    <section
      aria-label={label}
      class={isOver ? "columns over" : "columns"}
      onDragOver={hover}
      onDragLeave={hover}
      onDrop={hover}
    >
      {children}
    </section>
  );
}
