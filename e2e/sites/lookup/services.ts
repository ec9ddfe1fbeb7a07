export const lookupSites = {};
