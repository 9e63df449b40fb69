import numpy as np

from ops.sweep.reference import Reference, between


def stft(x, window, n_fft, hop, win_length, normalized, onesided, return_complex):
    if not 1 <= x.ndim <= 2 or x.shape[-1] < n_fft:
        return None
    whole, first = np.zeros(n_fft, x.dtype), (n_fft - win_length) // 2
    whole[first : first + win_length] = 1 if window is None else window
    frames = np.lib.stride_tricks.sliding_window_view(x, n_fft, -1)[..., ::hop, :]
    spectra = np.fft.fft(frames * whole, norm="ortho" if normalized else None).mT
    spectra = spectra[..., : n_fft // 2 + 1 if onesided else None, :]
    return spectra if return_complex else np.stack([spectra.real, spectra.imag], -1)


def by_torch(torch, x, window, n_fft, hop, win_length, normalized, onesided, return_complex):
    window = torch.ones(win_length, dtype=x.dtype) if window is None else window
    options = {"normalized": normalized, "onesided": onesided, "return_complex": True}
    spectra = torch.stft(x, n_fft, hop, win_length, window, center=False, **options)
    return spectra if return_complex else torch.view_as_real(spectra)


def fit(x, window, n_fft, hop, win_length, normalized, onesided, return_complex):
    win_length = min(win_length, n_fft)
    window = None if window is None else np.resize(window, win_length)
    onesided = onesided and x.dtype.kind != "c"
    return x, window, n_fft, hop, win_length, normalized, onesided, return_complex


def dtype_of_spectra(common, *, arguments):
    return np.result_type(common, "c8") if arguments["returnComplex"] else np.finfo(common).dtype


REFERENCES = {
    "Stft": Reference(
        stft,
        by_torch,
        ulp=8,
        scale=lambda x, window, n_fft, *_: n_fft,
        samples={
            "self": between(-1, 1, special=False),
            "windowOptional": between(-1, 1, special=False),
            "nFft": [8, 13, 1, 18, 16, 15],
            "hopLength": [2, 1, 30],
            "winLength": [8, 4, 18],
        },
        out=dtype_of_spectra,
        shapes=[[(3, 40), (18,)], [(18,), (18,)]],
        empty=[[(0, 20), (18,)]],
        fit=fit,
    ),
}
