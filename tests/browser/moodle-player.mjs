// A stand-in for Moodle's SCORM 1.2 player, with the habits in which it differs from scorm-again.
export function startMoodle(stored) {
  const STATUS = 'cmi.core.lesson_status';
  const values = { [STATUS]: 'not attempted', ...stored };
  let sent = { ...values };

  /** Sends only what changed, and counts it as sent before the request goes. */
  function commit() {
    const changes = JSON.stringify(Object.entries(values).filter(([element, value]) => sent[element] !== value));
    sent = { ...values };
    try {
      const request = new XMLHttpRequest();
      request.open('POST', 'track', false);
      request.send(changes);
      return String(request.status === 200);
    } catch {
      navigator.sendBeacon('track', changes);
      return 'true';
    }
  }

  window.API = {
    LMSInitialize: () => 'true',
    LMSGetLastError: () => '0',
    LMSGetValue: (element) => values[element] ?? '',
    LMSSetValue(element, value) {
      if (value.length <= 4096) values[element] = value;
      return String(value.length <= 4096);
    },
    LMSCommit: commit,
    LMSFinish() {
      if (values[STATUS] === 'not attempted') values[STATUS] = 'completed';
      return commit();
    },
  };
}
