// Paddlock needs nothing here. These keep Next from asking npm about upgrades, and from writing AGENTS.md.
export default { agentRules: false, experimental: { agentUpgrade: false } };
