# dist/ is committed and holds all that the App needs, so there is nothing to install or build.
FROM node:24-slim

WORKDIR /app
COPY package.json app.yml LICENSE ./
COPY dist dist

ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000
USER node
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((answer) => process.exit(answer.ok ? 0 : 1))"]

ENTRYPOINT ["node", "dist/cli.js"]
CMD ["serve"]
