import type { Format } from '../../import/options.ts';
import type { Platform } from '../listings/platform.ts';
import { anyTable } from './any-table.ts';
import { bigcommerce } from './bigcommerce.ts';
import { etsy } from './etsy.ts';
import { google } from './google.ts';
import { magento } from './magento.ts';
import { prestashop } from './prestashop.ts';
import { schemaOrg } from './schema-org.ts';
import { shopify } from './shopify.ts';
import { square } from './square.ts';
import { squarespace } from './squarespace.ts';
import { wix } from './wix.ts';
import { woocommerceApi } from './woocommerce-api.ts';
import { woocommerce } from './woocommerce.ts';

/** A file goes to the first that recognises it. */
export const PLATFORMS: Record<Exclude<Format, 'contest'>, Platform> = {
  wix,
  shopify,
  magento,
  bigcommerce,
  squarespace,
  square,
  etsy,
  prestashop,
  woocommerce,
  'woocommerce-api': woocommerceApi,
  'schema-org': schemaOrg,
  google,
  table: anyTable,
};
