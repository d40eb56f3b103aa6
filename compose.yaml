services:
  mastermind:
    build: .
    restart: unless-stopped
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put DISCORD_TOKEN in .env}
      MASTERMIND_BACKUPS: /backups
    volumes:
      - data:/data
      - backups:/backups
    stop_grace_period: 5m  # after an erasure, a stop rewrites the database
    logging:
      driver: local  # rotates by itself

volumes:
  data:
  backups:
