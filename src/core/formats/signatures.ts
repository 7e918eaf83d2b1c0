function hasSignature(bytes: Uint8Array, signature: string): boolean {
  return signature.split('').every((character, index) => bytes[index] === character.charCodeAt(0));
}

export function isZip(bytes: Uint8Array): boolean {
  return hasSignature(bytes, 'PK\x03\x04') || hasSignature(bytes, 'PK\x05\x06');
}

export function isGzip(bytes: Uint8Array): boolean {
  return hasSignature(bytes, '\x1f\x8b');
}

const TAR_SIGNATURE_OFFSET = 257;

const UNSUPPORTED_SIGNATURES = [
  ['%PDF-', 'PDF is not read. Save it as text or .docx.'],
  ['\xd0\xcf\x11\xe0', 'Old or password-protected Office files are not read. Save it as .docx or .xlsx.'],
  ['{\\rtf', 'RTF is not read. Save it as plain text or .docx.'],
  ['ooBinaryFile', 'Binary Praat files are not read. In Praat, choose “Save as text file”.'],
  ['7z\xbc\xaf', 'Only zip archives are read. Unpack it first.'],
  ['Rar!\x1a', 'Only zip archives are read. Unpack it first.'],
] as const;

/** Returns the error message for a file type that often contains transcripts but is not supported. */
export function getUnsupportedFormatMessage(bytes: Uint8Array): string | undefined {
  if (
    hasSignature(bytes.subarray(TAR_SIGNATURE_OFFSET), 'ustar') &&
    bytes.subarray(0, TAR_SIGNATURE_OFFSET).includes(0)
  )
    return 'Only zip archives are read. Unpack it first.';
  return UNSUPPORTED_SIGNATURES.find(([signature]) => hasSignature(bytes, signature))?.[1];
}
