#!/usr/bin/env node
import '../dist/server/authority/main.js';
