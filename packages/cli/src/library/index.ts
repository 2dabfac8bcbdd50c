// Each file of this folder is an entry of the root package, `paddlock`.

export * from '@paddlock/adapter-paddle';
export * from '@paddlock/domain';
export * from '@paddlock/http/webhooks';
