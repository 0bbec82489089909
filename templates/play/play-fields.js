// Numbers that the reader types, and what to say under a field that cannot be used.
/* global esep */
/* exported esepFields */
"use strict";

const esepFields = {
  /**
   * A space before three digits groups them, as in the page's own numbers. Null if there is anything but numbers.
   * @param {HTMLInputElement} field
   */
  numbers({ value }) {
    // "10,000" is neither a list nor a number in these languages.
    if (/\d,0\d/.test(value)) return null;
    return esep.parse(value.replace(/\b\d{1,3}(\s\d{3})+\b/g, (number) => number.replace(/\s/g, "")));
  },

  /**
   * @param {HTMLInputElement} field
   * @param {string} [fault] none, to take the last one away
   */
  blame(field, fault) {
    field.ariaInvalid = String(Boolean(fault));
    field.form?.querySelector(".fault")?.remove();
    if (fault) field.form?.append(esep.element("p", { className: "fault", role: "alert" }, fault));
  },

  /**
   * Calls `submit` in place of sending the field's form. The browser's own checks would speak the browser's language.
   * @param {HTMLInputElement} field
   * @param {() => void} submit
   */
  onSubmit(field, submit) {
    field.oninput = () => esepFields.blame(field);
    Object.assign(field.form ?? {}, { noValidate: true, onsubmit: () => (submit(), false) });
  },

  /**
   * The same for a field that takes one number from 1 to `most`.
   * @param {HTMLInputElement} field
   * @param {number} most
   * @param {string} fault
   * @param {(number: number) => void} use
   */
  onNumber(field, most, fault, use) {
    esepFields.onSubmit(field, () => {
      const [number, ...others] = esepFields.numbers(field) ?? [];
      if (number >= 1 && number <= most && !others.length) use(Number(number));
      else esepFields.blame(field, fault);
    });
  },
};
