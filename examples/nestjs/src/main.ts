import type { IncomingMessage, ServerResponse } from 'node:http';
import { Controller, Module, Post, Req, Res } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { createPaddlock, nodeWebhookHandler, paddleBilling } from 'paddlock';
import { sqliteStore } from 'paddlock/sqlite';

const { PADDLE_WEBHOOK_SECRET = '', PORT = 3000 } = process.env;

const paddlock = createPaddlock({
  store: sqliteStore('shop.db'),
  providers: [paddleBilling({ environment: 'sandbox', webhookSecrets: [PADDLE_WEBHOOK_SECRET] })],
});
paddlock.on('order.paid', 'welcome', ({ order }) => console.log(`Welcome, ${order.account}`));

@Controller('webhooks/paddle')
class PaddleController {
  private readonly handle = nodeWebhookHandler(paddlock);

  @Post('billing')
  receive(@Req() request: IncomingMessage, @Res() response: ServerResponse): Promise<void> {
    return this.handle(request, response);
  }
}

@Module({ controllers: [PaddleController] })
class AppModule {
  onApplicationBootstrap(): void {
    paddlock.start();
  }

  onApplicationShutdown(): Promise<void> {
    return paddlock.close();
  }
}

async function main(): Promise<void> {
  const app = await NestFactory.create<NestExpressApplication>(AppModule, { rawBody: true });
  // Nest's own limit is 100 kB, which an event with many items can pass.
  app.useBodyParser('json', { limit: '1mb' });
  await app.enableShutdownHooks().listen(PORT, '127.0.0.1');
}

void main();
