// `pm.vault`: the run's secret variables.
const secret = hostFunction<(name: string) => string | null>("secret");

async function refuse(): Promise<never> {
  throw new Error("pm.vault cannot be changed in errand; use pm.variables.set, which keeps a secret masked");
}

export const vault = (): object => ({
  get: async (name: unknown) => secret(String(name)) ?? undefined,
  has: async (name: unknown) => secret(String(name)) !== null,
  set: refuse,
  unset: refuse,
});
