# From the repository's root: docker build -f deploy/Dockerfile -t sitewell .
FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY tsconfig.json ./
COPY scripts scripts
COPY src src
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
ENV NODE_ENV=production
COPY --from=build /app/package.json /app/package.json
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/dist /app/dist
RUN ln -s /app/dist/cli/main.js /usr/local/bin/sitewell && install -d -o node -g node /state
USER node
# Mount the content, or a folder with sitewell.config.yaml, here.
WORKDIR /site
VOLUME /state
EXPOSE 4400
HEALTHCHECK --start-period=5m --interval=15s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:4400/healthz').then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["sitewell", "serve", "--host", "0.0.0.0", "--state-dir", "/state"]
