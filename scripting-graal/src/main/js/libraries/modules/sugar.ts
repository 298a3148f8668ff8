// Sugar adds its methods to the built-in prototypes. Those that it would replace are put back, so that loading it
// changes nothing for the scripts that do not call it.
declare const require: (name: string) => unknown;

const types = [Object, Array, String, Number, Date, Function, RegExp];
const owners: Loose[] = types.flatMap((type) => [type, type.prototype]);
const natives = owners.map((owner) => {
  for (const [name, { value, get }] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
    if ((get ?? value)?.standsInForSugar) delete owner[name];
  }
  return Object.getOwnPropertyDescriptors(owner);
});

require("sugar");

owners.forEach((owner, index) => {
  for (const [name, native] of Object.entries(natives[index])) {
    if (typeof native.value === "function" && owner[name] !== native.value) Object.defineProperty(owner, name, native);
  }
});

export default {};
