export default {
  // sitewell starts a thread from its own files, so it must not be bundled.
  serverExternalPackages: ['sitewell'],
};
