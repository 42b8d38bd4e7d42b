import { perform } from '../catalog/build/helper.ts';
import { serve } from './serve.ts';

serve({ perform });
